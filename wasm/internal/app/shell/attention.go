package shell

import (
	"slices"
	"time"

	"stonepeg/wasm/internal/view"
)

// Say gives screen readers the news. All that one action says is read together.
func (s *Shell) Say(text string) {
	if !s.newsShown && s.news.Text != "" {
		text = s.news.Text + " " + text
	}
	s.news, s.newsShown = view.News{Text: text, Serial: s.news.Serial + 1}, false
}

// Notify shows a message for a while, with buttons that act on it.
func (s *Shell) Notify(text string, buttons ...view.Button) {
	if s.alarmed {
		s.Say(text)
		return
	}
	s.Warn(text, buttons...)
	s.cancelNotice = s.Clock.After(time.Duration(5+7*len(buttons))*time.Second, s.Dismiss)
}

// Warn shows a message until the player dismisses it.
func (s *Shell) Warn(text string, buttons ...view.Button) {
	s.Dismiss()
	s.Say(text)
	children := []view.Widget{view.Text{Text: text}}
	for _, button := range slices.Concat(buttons, []view.Button{s.Button("common.ok", func() {})}) {
		children = append(children, view.Button{Label: button.Label, Do: func() {
			s.Dismiss()
			button.Do()
		}})
	}
	s.notice = view.In(view.Toast, children...)
}

// Dismiss takes the message away.
func (s *Shell) Dismiss() {
	s.cancelNotice()
	if !s.alarmed {
		s.notice = nil
	}
}

// Open shows a dialog, which is built afresh after every action.
func (s *Shell) Open(dialog func() view.Dialog) {
	s.Dismiss()
	s.Close()
	s.dialog = dialog
}

// Close closes the dialog.
func (s *Shell) Close() {
	if s.dialog == nil {
		return
	}
	closed := s.dialog().Closed
	if s.dialog = nil; closed != nil {
		closed()
	}
}

// Closing is an action that closes the dialog first.
func (s *Shell) Closing(action func()) func() {
	return func() {
		s.Close()
		action()
	}
}

// Confirm asks before something that cannot be undone.
func (s *Shell) Confirm(question, yes string, action func()) {
	s.Open(func() view.Dialog {
		return view.Dialog{
			Title:   s.T(question),
			Buttons: []view.Widget{s.Button("common.cancel", s.Close), s.Primary(yes, s.Closing(action))},
		}
	})
}

// Explain opens a dialog of paragraphs.
func (s *Shell) Explain(title string, paragraphs ...string) {
	s.Open(func() view.Dialog {
		dialog := view.Dialog{Title: s.T(title), Buttons: []view.Widget{s.Primary("common.ok", s.Close)}}
		for _, key := range paragraphs {
			dialog.Body = append(dialog.Body, s.Text(view.Plain, key))
		}
		return dialog
	})
}

// Copy puts text on the clipboard, and says whether that worked.
func (s *Shell) Copy(text string) {
	s.Window.Copy(text, func(err error) {
		if err != nil {
			s.Notify(s.T("common.not-copied"))
		} else {
			s.Notify(s.T("common.copied"))
		}
	})
}

// OpenImport asks for a file, or for its text.
func (s *Shell) OpenImport(title, about string, take func(view.File), paste func(string)) {
	text := ""
	s.Open(func() view.Dialog {
		return view.Dialog{
			Title: s.T(title),
			Body: []view.Widget{
				s.Text(view.Plain, about),
				view.Picker{Label: s.T("common.choose-file"), Open: take},
				view.Input{Label: s.T("common.or-paste"), Value: text, Lines: true, Set: func(typed string) { text = typed }},
			},
			Buttons: []view.Widget{s.Primary("common.import", func() { paste(text) }).When(text != "")},
		}
	})
}
