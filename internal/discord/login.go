package discord

import (
	"context"
	"log/slog"
	"net/http"
	"runtime"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"
)

// Discord resets the token of a bot that logs in 1000 times in a day. After freeLogins, a process
// logs in once per loginPace, which is 144 times a day. A process that keeps being restarted
// forgets its logins, so the same pace applies once Discord has counted busyDay logins.
const (
	freeLogins = 20
	busyDay    = 100
	loginPace  = 10 * time.Minute

	// loginSpacing is the least that Discord allows between two logins.
	loginSpacing = 5 * time.Second
)

// A login is the state that lasts from one connection to the next.
type login struct {
	client  *Client
	log     *slog.Logger
	intents discordgo.Intent
	budget  *rate.Limiter
	last    time.Time // the latest time at which Discord may have seen an Identify
	session session
}

// A session lets a new connection resume where the previous connection ended.
// Resuming costs no login, and replays the missed events.
type session struct {
	ID       string `json:"session_id"` // "" if there is nothing to resume
	Address  string `json:"resume_gateway_url"`
	sequence int64
	failures int // tries at resuming since the last success
}

func newLogin(client *Client, log *slog.Logger) *login {
	return &login{client: client, log: log, intents: serverIntents, budget: rate.NewLimiter(rate.Every(loginPace), freeLogins)}
}

// address returns where to connect, once the limits on logins allow it.
func (l *login) address(ctx context.Context) (string, error) {
	const triesAtOwnAddress = 3 // the session's address may be the host that went down
	if s := l.session; s.ID != "" && s.Address != "" && s.failures < triesAtOwnAddress {
		return s.Address, nil
	}
	var info discordgo.GatewayBotResponse
	ctx = Urgent(ctx)
	err := l.client.do(ctx, l.client.asBot(http.MethodGet, "/gateway/bot"), &info)
	if Failure(err).Status == http.StatusNotFound { // a proxy may serve only /gateway
		err = l.client.do(ctx, l.client.asBot(http.MethodGet, "/gateway"), &info)
	}
	if err != nil || l.session.ID != "" {
		return info.URL, err
	}
	return info.URL, Sleep(ctx, max(l.budgetWait(info.SessionStartLimit), time.Until(l.last.Add(loginSpacing))))
}

func (l *login) budgetWait(today discordgo.SessionInformation) time.Duration {
	wait := time.Duration(max(0, 1-l.budget.Tokens()) * float64(loginPace))
	if today.Total-today.Remaining >= busyDay {
		wait = max(wait, loginPace)
		if today.Remaining < busyDay {
			wait = max(wait, time.Duration(today.ResetAfter)*time.Millisecond)
		}
	}
	if wait > 0 {
		l.log.Warn("the bot has logged in often today; waiting so that Discord does not reset its token", "wait", wait.Round(time.Second))
	}
	return wait
}

// greeting returns the answer to Hello: Resume if possible, or else Identify, which counts against l.budget.
func (l *login) greeting() (op int, data any) {
	if l.session.ID != "" {
		return opResume, struct {
			Token    string `json:"token"`
			Session  string `json:"session_id"`
			Sequence int64  `json:"seq"`
		}{l.client.token, l.session.ID, l.session.sequence}
	}
	l.budget.Reserve()
	return opIdentify, struct {
		Token      string            `json:"token"`
		Intents    discordgo.Intent  `json:"intents"`
		Properties map[string]string `json:"properties"`
	}{l.client.token, l.intents, map[string]string{"os": runtime.GOOS, "browser": "former", "device": "former"}}
}
