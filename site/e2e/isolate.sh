#!/bin/sh
# Runs a command in a network namespace of its own, where no packet can leave the
# machine. It needs no privileges. Other systems have no namespaces, and there
# the command runs as it is.
set -eu
[ "$(uname)" = Linux ] || exec "$@"

if ! unshare -rn true; then
	echo "The browser tests need user namespaces. On Ubuntu, allow them with:" >&2
	echo "  sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0" >&2
	exit 1
fi

# Playwright names its cache after the user, and in there every user is root.
PWTEST_CACHE_DIR="${TMPDIR:-/tmp}/playwright-transform-cache-$(id -u)"
export PWTEST_CACHE_DIR

# WebRTC ignores loopback, so it gets an interface and a route that lead nowhere.
STONEPEG_ISOLATED=1 PATH="$PATH:/usr/sbin:/sbin" exec unshare -rn sh -euc '
	ip link set lo up
	ip link add d0 type veth peer name d1
	ip link set d1 up
	ip addr add 10.77.0.2/24 dev d0
	ip link set d0 up
	ip route add default dev d0
	exec "$@"
' isolate "$@"
