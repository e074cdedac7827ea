earlier: "The solution for %s, in %s:"
replay: "Play that board again, with a coach: <%s>"
saved: "Picture: %s"
unsaved: "The picture could not be saved: %v"
