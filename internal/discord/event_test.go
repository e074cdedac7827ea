package discord

import (
	"context"
	"reflect"
	"testing"
	"time"

	"former/internal/test/discordtest"
)

func TestEvents(t *testing.T) {
	for _, c := range []struct {
		name, data string
		want       []Event
	}{
		{"READY", `{"application":{"id":"1"},"guilds":[{"id":"2","unavailable":true}]}`, []Event{Ready{"1", []string{"2"}}}},
		{"READY", `{"user":{"id":"1"}}`, []Event{Ready{Application: "1"}}},
		{"GUILD_DELETE", `{"id":"2"}`, []Event{ServerRemoved{"2"}}},
		{"GUILD_DELETE", `{"id":"2","unavailable":true}`, nil},
		{"GUILD_DELETE", `"nonsense"`, nil},
		{"GUILD_CREATE", `{"id":"2","roles":[{"id":"5"}],"channels":[{"id":"3","type":15,"flags":16,"parent_id":"9"}],"threads":[{"id":"4","type":11,"parent_id":"3"}]}`,
			[]Event{ServerAvailable{"2", []Channel{{ID: "3", Server: "2", Type: 15, NeedsTag: true}, {ID: "4", Server: "2", Type: 11, Parent: "3"}}, []Role{{ID: "5"}}}}},
		{"THREAD_DELETE", `{"id":"4","guild_id":"2"}`, []Event{ChannelDeleted{Channel{ID: "4", Server: "2"}}}},
		{"THREAD_LIST_SYNC", `{"guild_id":"2","threads":[{"id":"4","type":11,"parent_id":"3"}]}`, []Event{ChannelChanged{Channel{ID: "4", Server: "2", Type: 11, Parent: "3"}}}},
		{"GUILD_ROLE_DELETE", `{"guild_id":"2","role_id":"5"}`, []Event{RoleDeleted{"2", "5"}}},
		{"MESSAGE_UPDATE", `{"id":"6","embeds":[{}]}`, nil},
		{"MESSAGE_DELETE_BULK", `{"ids":["6","7"],"channel_id":"3","guild_id":"2"}`, []Event{MessageDeleted{"6", "3", "2"}, MessageDeleted{"7", "3", "2"}}},
		{"INTERACTION_CREATE", `[]`, nil},
		{"SOMETHING_NEW", `{}`, nil},
	} {
		if got := decodeEvents(c.name, []byte(c.data)); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s %s gives %+v", c.name, c.data, got)
		}
	}
}

func TestAnInteractionSurvivesFieldsOfOtherShapes(t *testing.T) {
	got := decodeInteraction([]byte(`{"id":"1311481351372800000","token":"t","type":2,"guild_id":"2","channel_id":"3","channel":"new",
		"locale":["no"],"app_permissions":2048,"member":{"user":{"id":"7"},"permissions":"32"},
		"message":{"components":[{"type":99,"components":{"new":true}}]},
		"data":{"name":"former","resolved":[],"options":[{"name":"score","type":4,"value":14},{"name":"date","type":3,"value":{}}]}}`))
	got.Message = Message{}
	want := &Interaction{
		ID: "1311481351372800000", Time: got.Time, token: "t", Kind: SlashCommand, User: "7", Server: "2", Channel: Channel{ID: "3", Server: "2"},
		Permissions: ManageServer, BotPermissions: SendMessages, UploadLimit: 10 << 20,
		Command: "former", Options: []Option{{Name: "score", Type: IntegerOption, Integer: 14}, {Name: "date"}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v", got)
	}
}

func TestAFormsAnswerIsReadFromALabelOrARow(t *testing.T) {
	for _, component := range []string{
		`{"type":18,"component":{"type":4,"value":"14"}}`,
		`{"type":1,"components":[{"type":4,"value":"14"}]}`,
	} {
		if got := decodeInteraction([]byte(`{"type":5,"data":{"components":[` + component + `]}}`)); got.Text != "14" {
			t.Errorf("%s is read as %q", component, got.Text)
		}
	}
}

func TestACommandOnAMessageThatDiscordgoCannotDecode(t *testing.T) {
	inRig(t, func(r *rig) {
		r.connect()
		r.ping()
		r.received()
		target := discordtest.User{ID: "8", Channel: r.channel, Bot: true}.Say("14 trekk")
		r.user().CommandOn(target, "Record").Answer()
		i := r.received()[0].(*Interaction)
		if r.wantNoSecret(i); i.Kind != MessageCommand || i.Message.Text != "14 trekk" || i.Message.Author != "8" || !i.Message.FromBot {
			r.Errorf("the message is %+v", i.Message)
		}
	})
}

func TestAFailedReplyHoldsNoToken(t *testing.T) {
	inRig(t, func(r *rig) {
		ctx, cancel := context.WithCancel(r.Context())
		cancel()
		err := r.client.Complete(ctx, &Interaction{application: discordtest.BotID, token: discordtest.InteractionSecret}, hello)
		if r.wantNoSecret(err); err == nil {
			r.Error("there is no error")
		}
	})
}

func TestAnEventIsDatedByItsID(t *testing.T) {
	const id = "1300000000000000001"
	want := time.Date(2024, time.October, 27, 7, 35, 52, 832e6, time.UTC)
	for _, got := range []time.Time{decodeInteraction([]byte(`{"id":"` + id + `"}`)).Time, wireMessage{ID: id}.message().Time} {
		if !got.Equal(want) {
			t.Errorf("the event is from %s, want %s", got, want)
		}
	}
}
