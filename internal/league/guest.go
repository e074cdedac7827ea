package league

import (
	"crypto/rand"
	"strings"
)

// guestPrefix starts the id of a guest: a player who has a name and no Discord account.
const guestPrefix = "guest-"

// NewGuest returns an id for a guest. The id is random, so that nothing in it tells the guest's name.
func NewGuest() string { return guestPrefix + rand.Text()[:12] }

func IsGuest(player string) bool { return strings.HasPrefix(player, guestPrefix) }
