package link

import (
	"encoding/json"
	"net/url"
	"time"
)

const (
	configLimit = 5 * time.Second  // before codes are offered instead
	configRetry = 30 * time.Second // after a failure
	maxBrokers  = 8
	noServers   = "[]"
)

// A config is what the site's owner says in config.json.
type config struct {
	brokers    []address
	iceServers string
}

// An address is where a broker is, and how to log in.
type address struct {
	url  string
	user *url.Userinfo
}

func (l *line) fetchConfig() {
	if l.fetching {
		return
	}
	l.fetching = true
	l.configTimer.set(l.Clock, configLimit, l.configFailed)
	l.Network.Fetch("config.json", func(body []byte, err error) {
		if l.closed || len(l.relay.brokers) > 0 {
			return
		}
		var c config
		if err == nil {
			c, err = parseConfig(body, l.Network.Page())
		}
		if err != nil {
			l.configFailed()
			return
		}
		l.configTimer.stop()
		l.configured, l.fetching, l.configErr, l.iceServers = true, false, nil, c.iceServers
		if len(c.brokers) == 0 {
			l.configErr = ErrNoBrokers
		}
		l.openRelay(c.brokers)
		l.update()
	})
}

func (l *line) configFailed() {
	l.configured, l.fetching, l.configErr = true, false, ErrConfig
	l.configTimer.set(l.Clock, configRetry, l.fetchConfig)
	l.update()
}

// parseConfig skips a broker whose address is no good, as the others may be.
func parseConfig(body []byte, page string) (config, error) {
	var file struct {
		Brokers    []string          `json:"brokers"`
		ICEServers []json.RawMessage `json:"iceServers"`
	}
	if err := json.Unmarshal(body, &file); err != nil {
		return config{}, err
	}
	base, err := url.Parse(page)
	if err != nil {
		return config{}, err
	}
	servers, err := json.Marshal(append([]json.RawMessage{}, file.ICEServers...))
	if err != nil {
		return config{}, err
	}
	c := config{iceServers: string(servers)}
	for _, text := range file.Brokers {
		if a, ok := parseAddress(base, text); ok && len(c.brokers) < maxBrokers {
			c.brokers = append(c.brokers, a)
		}
	}
	if len(c.brokers) == 0 && len(file.Brokers) > 0 {
		return config{}, ErrConfig
	}
	return c, nil
}

func parseAddress(page *url.URL, text string) (address, bool) {
	u, err := page.Parse(text)
	if err != nil || text == "" {
		return address{}, false
	}
	user := u.User
	u.Scheme = map[string]string{"http": "ws", "https": "wss", "ws": "ws", "wss": "wss"}[u.Scheme]
	u.User, u.Fragment = nil, ""
	return address{u.String(), user}, u.Scheme != "" && u.Host != ""
}
