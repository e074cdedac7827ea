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

func TestNeitherLanguageLacksAPhrase(t *testing.T) {
	english, norwegian := phrases(t, English), phrases(t, Norwegian)
	if len(english) == 0 {
		t.Fatal("no phrases were found")
	}
	keys := maps.Clone(english)
	maps.Copy(keys, norwegian)
	for key := range keys {
		en, no := english[key], norwegian[key]
		if en == "" || no == "" || !slices.Equal(blanks(en), blanks(no)) {
			t.Errorf("%s does not match:\nen: %q\nno: %q", key, en, no)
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
