package wording

import (
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"
)

// phrases returns a language's every phrase, by file and key.
func phrases(t *testing.T, l Language) map[string]string {
	t.Helper()
	all := map[string]string{}
	var walk func(key string, node *yaml.Node)
	walk = func(key string, node *yaml.Node) {
		switch node.Kind {
		case yaml.ScalarNode:
			all[key] = node.Value
		case yaml.MappingNode:
			for pair := range slices.Chunk(node.Content, 2) {
				walk(key+"."+pair[0].Value, pair[1])
			}
		default:
			for i, item := range node.Content {
				walk(fmt.Sprintf("%s[%d]", key, i), item)
			}
		}
	}
	paths, _ := fs.Glob(files, string(l)+"/*")
	for _, path := range paths {
		text, _ := files.ReadFile(path)
		var document yaml.Node
		if err := yaml.Unmarshal(text, &document); err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		walk(strings.TrimPrefix(path, string(l)+"/"), document.Content[0])
	}
	return all
}

// blanks returns the kinds of value that a phrase takes, in any order.
func blanks(phrase string) (verbs []string) {
	for _, match := range regexp.MustCompile(`%[-+#.\d\[\]]*([a-z%])`).FindAllStringSubmatch(phrase, -1) {
		verbs = append(verbs, match[1])
	}
	slices.Sort(verbs)
	return verbs
}

func TestNoLanguageLacksAPhrase(t *testing.T) {
	english := phrases(t, English)
	if folders, _ := files.ReadDir("."); len(english) == 0 || len(folders) != len(Languages) {
		t.Fatalf("%d phrases were found, and the folders %v for the languages %v", len(english), folders, Languages)
	}
	// These may differ: a command's English name is its key, and a language has any number of aliases.
	optional := regexp.MustCompile(`^command\.yaml.*\.name$|^language\.yaml\.aliases`)
	for _, l := range Languages[1:] {
		other := phrases(t, l)
		keys := maps.Clone(english)
		maps.Copy(keys, other)
		for key := range keys {
			if en, translated := english[key], other[key]; !optional.MatchString(key) && (en == "" || translated == "" || !slices.Equal(blanks(en), blanks(translated))) {
				t.Errorf("%s does not match:\nen: %q\n%s: %q", key, en, l, translated)
			}
		}
	}
}

func TestATopicMustFitItsFile(t *testing.T) {
	type wrong struct{ Absent Phrase }
	defer func() {
		if recover() == nil {
			t.Error("a topic was read into a struct with other fields")
		}
	}()
	Load[wrong]("notice").In(Norwegian)
}
