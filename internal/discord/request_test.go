package discord

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"former/internal/test/discordtest"
)

func answering(status int, body string) discordtest.Fault {
	return discordtest.Instead(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	})
}

func TestFailures(t *testing.T) {
	const badForm = `{"code":50035,"message":"Invalid Form Body","errors":{"components":{"0":{"label":
		{"_errors":[{"code":"BASE_TYPE_MAX_LENGTH","message":"Must be 80 or fewer in length."}]}}}}}`
	echo := discordtest.Instead(func(w http.ResponseWriter, r *http.Request) {
		w.WriteHeader(http.StatusBadRequest)
		fmt.Fprintf(w, `{"code":50035,"message":"%s %s"}`, r.URL.Path, r.Header.Get("Authorization"))
	})
	for name, c := range map[string]struct {
		fault   discordtest.Fault
		says    string
		lasting bool
	}{
		"502":                 {fault: discordtest.Status(502), says: "502 Bad Gateway"},
		"408":                 {fault: discordtest.Status(408), says: "408"},
		"401":                 {fault: discordtest.Status(401), says: "401", lasting: true},
		"no answer":           {fault: discordtest.Hang, says: "deadline"},
		"a lost answer":       {fault: discordtest.LoseReply, says: "EOF"},
		"an empty 200":        {fault: answering(200, ""), says: "empty"},
		"a 200 of null":       {fault: answering(200, "null"), says: "empty"},
		"a 200 with no id":    {fault: answering(200, "{}"), says: "empty"},
		"a 200 with a page":   {fault: answering(200, "<html>Log in to the network</html>"), says: "not the JSON"},
		"a bad form":          {fault: answering(400, badForm), says: "components.0.label: Must be 80 or fewer", lasting: true},
		"an echo of a secret": {fault: echo, says: "[secret]", lasting: true},
	} {
		t.Run(name, func(t *testing.T) {
			inRig(t, func(r *rig) {
				r.channel.FailAlways(c.fault)
				for by, send := range r.senders() {
					id, err := send()
					if r.wantNoSecret(err); id != "" || !strings.Contains(fmt.Sprint(err), c.says) || Failure(err).Lasting() != c.lasting {
						r.Errorf("%s: got %q, %v", by, id, err)
					}
				}
				if n := r.channel.Requests(); n != 2 {
					r.Errorf("two posts made %d requests", n)
				}
			})
		})
	}
}

func TestAWebhooksAddress(t *testing.T) {
	client := NewClient("http://api.example", "")
	for given, want := range map[string]string{
		"https://discord.com/api/webhooks/1/a":           "http://api.example/api/v10/webhooks/1/a",
		"https://canary.discord.com/api/v6/webhooks/1/a": "http://api.example/api/v10/webhooks/1/a",
		"https://discordapp.com/api/webhooks/1/a/":       "http://api.example/api/v10/webhooks/1/a",
		"https://notdiscord.com/api/webhooks/1/a":        "https://notdiscord.com/api/v10/webhooks/1/a",
		"https://discord.com.example/api/webhooks/1/a":   "https://discord.com.example/api/v10/webhooks/1/a",
	} {
		if hook := client.Webhook(given); hook.request(http.MethodGet, nil).url != want || hook.ID != "1" {
			t.Errorf("%s is %s, with the id %s", given, hook.address.String(), hook.ID)
		}
	}
}

func TestAnEditReplacesEverything(t *testing.T) {
	inRig(t, func(r *rig) {
		id := must(r.client.Send(r.Context(), r.channel.ID, Content{
			Text: "@everyone <@1> <@2>", Role: discordtest.RoleID, Users: []string{"2"},
			Buttons: []Button{{Label: "Hint", ID: "hint"}},
			Files:   []File{{Name: "a.png", Alt: "A board", Spoiler: true, Data: []byte("png")}},
		}, ""))
		m := r.channel.Messages()[0]
		if fmt.Sprint(m.Pings) != "[<@&"+discordtest.RoleID+"> <@2>]" || len(m.Buttons) != 1 || !m.Files[0].Spoiler() || m.Files[0].Alt != "A board" {
			r.Errorf("the message is %+v", m)
		}
		err := r.client.Edit(r.Context(), r.channel.ID, id, hello)
		if m = r.channel.Messages()[0]; err != nil || m.Content != "hello" || len(m.Buttons)+len(m.Files) > 0 {
			r.Errorf("after an edit, the message is %+v (error %v)", m, err)
		}
	})
}

func TestFindGoesBackThroughTheHistory(t *testing.T) {
	inRig(t, func(r *rig) {
		find := func(when, want string, wantErr error) {
			r.Helper()
			id, err := r.client.Find(r.Context(), r.channel.ID, time.Now(), func(m Content) bool { return m.Text == hello.Text })
			if id != want || err != wantErr { //nolint:errorlint // it must not be wrapped in another cause
				r.Errorf("%s: got %q, %v; want %q, %v", when, id, err, want, wantErr)
			}
		}
		chat := func(n int) {
			for range n {
				r.channel.Chat(hello.Text)
			}
		}
		find("in an empty channel", "", nil)
		must(r.senders()["webhook"]())
		chat(1)
		find("among others' messages", "", nil)

		id := must(r.senders()["bot"]())
		chat(250)
		r.channel.FailReads(discordtest.Around(nil, nil), discordtest.RateLimit(time.Second))
		find("three pages back, past a rate limit", id, nil)
		r.channel.Deny(discordtest.ReadMessageHistory)
		find("without the history", "", ErrUnreadable)
		r.channel.Deny(discordtest.ViewChannel)
		find("without a view", "", ErrUnreadable)
		r.channel.Deny(0)
		chat(3000)
		find("too far back", "", ErrUnreadable)
	})
}
