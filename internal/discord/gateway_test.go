package discord

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"former/internal/test/discordtest"
)

// The rig's Discord fails any of these tests on two logins within five seconds.

func (r *rig) wantLogins(identifies, resumes int) {
	r.Helper()
	if r.server.Identifies() != identifies || r.server.Resumes() != resumes {
		r.Errorf("%d logins and %d resumptions, want %d and %d", r.server.Identifies(), r.server.Resumes(), identifies, resumes)
	}
}

func TestGatewayRetriesABadHandshake(t *testing.T) {
	for name, c := range map[string]struct {
		handshake discordtest.Handshake
		logins    int
	}{
		"unavailable":       {discordtest.Unavailable, 1},
		"no upgrade":        {discordtest.NoUpgrade, 1},
		"no Hello":          {discordtest.Silent, 1},
		"never ready":       {discordtest.NeverReady, 2},
		"reconnect request": {discordtest.Reconnect, 2},
		"invalid session":   {discordtest.InvalidSession, 2},
		"close code 4000":   {4000, 2},
		"early heartbeat":   {discordtest.EarlyHeartbeat, 1},
	} {
		t.Run(name, func(t *testing.T) {
			inRig(t, func(r *rig) {
				r.server.Handshakes(c.handshake)
				r.connect()
				r.ping()
				r.wantLogins(c.logins, 0)
			})
		})
	}
}

func TestGatewayResumesWhereItMay(t *testing.T) {
	closing := func(code int) func(*discordtest.Server) { return func(s *discordtest.Server) { s.CloseGateway(code) } }
	for name, c := range map[string]struct {
		end     func(*discordtest.Server)
		resumes int
	}{
		"a cut":             {(*discordtest.Server).Drop, 1},
		"reconnect request": {(*discordtest.Server).AskToReconnect, 1},
		"close code 4000":   {closing(4000), 1},
		"close code 4008":   {closing(4008), 1},
		"close code 4007":   {closing(4007), 0},
		"close code 4009":   {closing(4009), 0},
		"invalid session":   {(*discordtest.Server).InvalidateSession, 0},
		"a resumption that is not answered": {func(s *discordtest.Server) {
			s.Handshakes(discordtest.NeverReady)
			s.Drop()
		}, 0},
	} {
		t.Run(name, func(t *testing.T) {
			inRig(t, func(r *rig) {
				r.connect()
				r.ping()
				c.end(r.server)
				r.ping()
				r.wantLogins(2-c.resumes, c.resumes)
			})
		})
	}
}

func TestCommandsSentInAGapAreAnsweredOnce(t *testing.T) {
	inRig(t, func(r *rig) {
		r.connect()
		r.ping()
		r.received()
		for range 3 {
			var sent []*discordtest.Interaction
			r.server.InGap(func() { sent = append(sent, r.user().Command("former", nil), r.user().Command("former", nil)) })
			for _, command := range sent {
				command.Answer()
			}
			if events := r.received(); len(events) != 2 {
				r.Errorf("the gap brought %v", events)
			}
		}
		r.wantLogins(1, 3)
	})
}

func TestGatewayKeepsALiveLinkAndLeavesADeadOne(t *testing.T) {
	inRig(t, func(r *rig) {
		r.server.Handshakes(discordtest.NoAcks)
		r.connect()
		time.Sleep(90 * time.Second)
		r.wantLogins(1, 1)
		time.Sleep(time.Hour)
		if r.wantLogins(1, 1); time.Since(r.gateway.LastHeartbeat()) > 42*time.Second {
			r.Errorf("the last heartbeat was %s ago", time.Since(r.gateway.LastHeartbeat()))
		}
		r.stop()
		if err := <-r.ended; err != nil || !slices.Equal(r.server.CloseCodes(), []int{closeToResume, 1000}) {
			r.Errorf("it closed with %v, and the error %v", r.server.CloseCodes(), err)
		}
	})
}

func TestGatewayStopsAtOnceInAnyHandshake(t *testing.T) {
	for _, handshake := range []discordtest.Handshake{discordtest.Unavailable, discordtest.NoUpgrade, discordtest.Silent, discordtest.NeverReady} {
		t.Run(fmt.Sprint(handshake), func(t *testing.T) {
			inRig(t, func(r *rig) {
				r.server.Handshakes(handshake)
				r.connect()
				r.received()
				start := time.Now()
				r.stop()
				if err := <-r.ended; err != nil || time.Since(start) > time.Second {
					r.Errorf("%v, after %s", err, time.Since(start))
				}
			})
		})
	}
}

func TestGatewayGivesUpWhenRefusedForGood(t *testing.T) {
	for code, remedy := range map[int]string{401: TokenRemedy, 4004: TokenRemedy, 4011: shardRemedy, 4012: upgradeRemedy, 4014: upgradeRemedy} {
		t.Run(fmt.Sprint(code), func(t *testing.T) {
			inRig(t, func(r *rig) {
				r.server.RevokeToken(code == 401)
				r.server.Handshakes(discordtest.Handshake(code))
				r.connect()
				err := <-r.ended
				if r.wantNoSecret(err); !strings.Contains(fmt.Sprint(err), remedy) || r.server.Identifies() > 1 {
					r.Errorf("%v, after %d logins", err, r.server.Identifies())
				}
			})
		})
	}
}

func TestGatewayReadsMessagesOnlyIfAskedAndAllowed(t *testing.T) {
	for _, c := range []struct{ asked, allowed bool }{{true, true}, {true, false}, {false, true}} {
		t.Run(fmt.Sprintf("%+v", c), func(t *testing.T) {
			inRig(t, func(r *rig) {
				if r.gateway.ReadMessages = c.asked; c.allowed {
					r.server.AllowMessageContent()
				}
				r.connect()
				r.ping()
				r.received()
				r.user().Say("14")
				if read := len(r.received()) == 1; read != (c.asked && c.allowed) || r.log.Has(MessageContentRemedy) == c.allowed {
					r.Errorf("read: %v; the remedy is logged: %v", read, r.log.Has(MessageContentRemedy))
				}
				if must(r.client.MayReadMessages(r.Context())) != c.allowed {
					r.Error("the switch is misread")
				}
			})
		})
	}
}

func TestGatewayKeepsItsLoginBudgetForADay(t *testing.T) {
	inRig(t, func(r *rig) {
		r.server.Handshakes(slices.Repeat([]discordtest.Handshake{discordtest.InvalidSession}, 1000)...)
		r.connect()
		time.Sleep(24 * time.Hour)
		if n := r.server.Identifies(); n < 100 || n > freeLogins+144 {
			r.Errorf("%d logins", n)
		}
	})
}

func TestGatewayPacesARestartLoop(t *testing.T) {
	for spent, wait := range map[int]time.Duration{busyDay: loginPace, 990: time.Hour} {
		t.Run(fmt.Sprint(spent), func(t *testing.T) {
			inRig(t, func(r *rig) {
				r.server.SpendIdentifies(spent)
				r.connect()
				time.Sleep(wait - time.Second)
				r.wantLogins(spent, 0)
				time.Sleep(2 * time.Second)
				r.wantLogins(spent+1, 0)
			})
		})
	}
}
