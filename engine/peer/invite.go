package peer

import (
	"encoding/base64"
	"encoding/hex"
	"strconv"
	"strings"
)

// An Invite is what the link carries. ParseInvite and Match.Invite make one.
type Invite struct {
	Settings Settings
	Name     string // the host's

	secret  [16]byte
	hostKey [keySize]byte
}

// ID names the match, in storage and on brokers, without giving away its
// secret. It stays the same when the settings or the name change.
func (inv Invite) ID() string {
	return hex.EncodeToString(derive(inv.secret[:], nil, "id", 16))
}

// Route is the fragment of the link: "#/join?v1=…".
func (inv Invite) Route() string { return "#/join?" + formatField('v', inv.append(nil)) }

// ParseInvite finds an invite in a route, a link, or a message that holds one.
// It fails with ErrMangled or ErrNewer.
func ParseInvite(text string) (Invite, error) {
	_, query, _ := strings.Cut(text, "/join?")
	r, err := parseField(query, 'v', ErrMangled)
	if err != nil {
		return Invite{}, err
	}
	inv := r.invite()
	if !r.done() {
		return Invite{}, ErrMangled
	}
	return inv, nil
}

func (inv Invite) append(b []byte) []byte {
	b = append(append(b, inv.secret[:]...), inv.hostKey[:]...)
	return appendTerms(b, inv.Settings, inv.Name)
}

func (r *reader) invite() (inv Invite) {
	copy(inv.secret[:], r.bytes(len(inv.secret)))
	copy(inv.hostKey[:], r.bytes(keySize))
	inv.Settings, inv.Name = r.terms()
	return inv
}

// A Code carries a WebRTC offer or answer by hand, when no broker is in reach.
// It needs no seal: all that crosses the channel is sealed.
type Code struct {
	Match       string // the invite's ID
	Call        uint32 // ties an answer to its offer
	Reply       bool   // the guest's answer, not the host's offer
	Description string // SDP
}

// String is "&c1=…", which may follow a link or any other text.
func (c Code) String() string {
	body := appendNumber(appendSized(nil, []byte(c.Match)), c.Call)
	return "&" + formatField('c', appendSized(append(body, bit(c.Reply)), []byte(c.Description)))
}

// ParseCode finds a code in a text. It fails with ErrNoCode, ErrMangled or
// ErrNewer.
func ParseCode(text string) (Code, error) {
	r, err := parseField(text, 'c', ErrNoCode)
	if err != nil {
		return Code{}, err
	}
	c := Code{Match: string(r.sized()), Call: r.number(), Reply: r.bool(), Description: string(r.sized())}
	if !r.done() {
		return Code{}, ErrMangled
	}
	return c, nil
}

// formatField writes a letter, the version, "=" and the body. The zero byte
// makes it end in "A", as chat apps leave a final "-" or "_" out of a link.
func formatField(letter byte, body []byte) string {
	data := append(appendChecked(nil, body), 0)
	return string(letter) + strconv.Itoa(version) + "=" + base64.RawURLEncoding.EncodeToString(data)
}

// parseField finds what formatField wrote among other parameters, even if mail
// has broken it into lines, or a chat app has escaped it or run text on to it.
func parseField(text string, letter byte, absent error) (*reader, error) {
	text = strings.ReplaceAll(strings.Join(strings.Fields(text), ""), "%3D", "=")
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune("?&;", r) }) {
		name, value, found := strings.Cut(field, "=")
		digits, named := strings.CutPrefix(name, string(letter))
		written, err := strconv.Atoi(digits)
		if !found || !named || err != nil {
			continue
		}
		if written > version {
			return nil, ErrNewer
		}
		const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
		value = strings.TrimSuffix(value, strings.TrimLeft(value, alphabet))
		// Only an odd last letter can fail, and all before it is still decoded.
		data, _ := base64.RawURLEncoding.DecodeString(value)
		return checked(data), nil
	}
	return nil, absent
}
