package config

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
)

// isOddSpace reports whether r looks like a space, or like nothing, but is a letter to YAML.
func isOddSpace(r rune) bool { return r != ' ' && unicode.In(r, unicode.Zs, unicode.Cf) }

// oddSpaceError names the first odd space in text, which must have one.
func oddSpaceError(text string) error {
	r := []rune(text[strings.IndexFunc(text, isOddSpace):])[0]
	name := "an unusual space or invisible character"
	if strings.ContainsRune("\u00a0\u2007\u202f", r) {
		name = "a no-break space"
	}
	return fmt.Errorf("the line has %s (%U), as text copied from a page may; type the line again", name, r)
}

var (
	quotedOrComment = regexp.MustCompile(`"[^"]*"|'[^']*'|(^|\s)#.*`)

	// misplacedSpace matches an odd space, written as ~, where it changes what a line means: in the
	// indent or the key, after a colon or a dash, before a comment, or beside a quote or a bracket.
	misplacedSpace = regexp.MustCompile(`^\s*(-?~|[\w~ -]*~[\w~ ]*:(\s|$))|:~|~#|~\s*["\[{]|["\]}]\s*~|: +~[~ ]*$`)
)

// reportOddSpaces reports each line in which an odd space stands in the place of a plain space.
// YAML would blame another line, or take the rest of the line for a value. It returns the text
// with those lines mended, so that the file's other mistakes are found too.
func (f *file) reportOddSpaces(text string, keys []key) string {
	if !strings.ContainsFunc(text, isOddSpace) {
		return text
	}
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n")
	var section string
	for i, line := range lines {
		plain := strings.Map(plainSpace, line)
		if plain != "" && unicode.IsLetter(rune(plain[0])) {
			section = plain
		}
		switch {
		case strings.TrimSpace(plain) == "":
			lines[i] = ""
		case plain != line && misplacedSpace.MatchString(outline(line)):
			lines[i] = plain
			name, _, _ := strings.Cut(plain, ":")
			f.report(i+1, keyOn([]string{section, strings.TrimRight(name, " ")}, keys), oddSpaceError(line))
		}
	}
	return strings.Join(lines, "\n")
}

// plainSpace maps an odd space to what it looks like: a space, or nothing.
func plainSpace(r rune) rune {
	switch {
	case unicode.Is(unicode.Zs, r):
		return ' '
	case isOddSpace(r):
		return -1
	}
	return r
}

// outline returns a line without its comment, with " for each quoted text and ~ for each odd space.
func outline(line string) string {
	line = quotedOrComment.ReplaceAllStringFunc(line, func(found string) string {
		if found[0] == '"' || found[0] == '\'' {
			return `"`
		}
		return ""
	})
	return strings.Map(func(r rune) rune {
		switch {
		case isOddSpace(r):
			return '~'
		case r == '~':
			return '_'
		}
		return r
	}, line)
}
