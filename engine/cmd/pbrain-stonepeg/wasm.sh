#!/bin/sh
# The engine as the page runs it. The environment is emptied because Go's
# WebAssembly runtime has room for only a few kilobytes of it.
files=$(dirname "$(readlink -f "$0")")/wasm
exec env -i "$(command -v node)" "$files/wasm_exec_node.js" "$files/pbrain.wasm" "$@"
