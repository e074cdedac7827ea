setup: "I cannot post here: this server has my commands, but I am not a member. [Invite me](<%s>), and try again."
league: "I am not a member of this server, so I cannot post here. A manager can [invite me](<%s>)."
