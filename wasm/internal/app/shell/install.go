package shell

import (
	"time"

	"stonepeg/wasm/internal/store"
	"stonepeg/wasm/internal/view"
)

// An Installation is how the page stands on this device.
type Installation struct {
	Offline bool // it would open without a network
	Fresh   bool // and would not have when this visit began
	Update  bool // a new version waits
	Prompt  bool // the browser will install it when asked
	ByHand  bool // it is installed from the share sheet, as on iOS
}

// SetInstallation takes note, and tells the player what has become ready.
func (s *Shell) SetInstallation(now Installation) {
	before := s.Installation
	s.Installation = now
	if now.Fresh && !before.Fresh {
		s.whisper = "install.offline"
		s.Clock.After(5*time.Second, func() { s.whisper = "" })
	}
	if now.Update && !before.Update && s.notice == nil {
		s.Notify(s.T("update.ready"), s.Button("update.now", s.Update))
	}
}

// Update reloads the page into the latest version. It asks first if that would
// lose what storage has refused.
func (s *Shell) Update() {
	update := func() {
		s.Warn(s.T("update.working"))
		s.Window.Update()
	}
	if s.Store.Flush() {
		update()
	} else {
		s.Confirm("update.unsaved", "update.now", update)
	}
}

// InstallButton is nil where the page cannot be installed, or is already.
func (s *Shell) InstallButton() view.Widget {
	if s.Installation.Prompt {
		return s.Button("install.now", s.Closing(s.Window.Install))
	}
	return view.If(s.Installation.ByHand, s.Button("install.now", func() {
		s.Explain("install.now", "install.ios-share", "install.ios-add", "install.ios-data")
	}))
}

// savesBeforePersisting is about ten moves. Firefox puts the question to the
// player, who should first have something to keep.
const savesBeforePersisting = 20

// A persisting Storage asks the browser, once a visit, never to evict it.
type persisting struct {
	store.Storage
	ask   func()
	saves int
}

func (p *persisting) Set(key, value string) error {
	if p.saves++; p.saves == savesBeforePersisting {
		p.ask()
	}
	return p.Storage.Set(key, value)
}
