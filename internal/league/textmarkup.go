package league

import (
	"net/url"
	"strings"

	"golang.org/x/text/unicode/norm"
)

var (
	nonSpace = lazyRegexp(`\S+`)
	// encoded shows that a word is percent-encoded, as some phones copy a shared text.
	encoded = lazyRegexp(`(?i)%(?:20|25|0a|c2|c3|e5)|former\+p`)
	// runOn is the start of a share text that follows a link or other text with no space.
	runOn = lazyRegexp(`(\S)((?:Eg|Jeg)\s+klart)`)
	// quotation is what Discord shows as a quote or struck out, and what stands in quotation marks. A quotation
	// cannot hold its own opening mark, so that marks that are never closed do not each cost a pass over the text.
	quotation = lazyRegexp("(?ms)^ *>>> .*|^ *>[^\n]*|\"[^\"]*\"|«[^«»]*»|[“„][^”“„]*[”“]|\\B['‘][^'‘’\n]*['’]\\B|~~.*?~~")
	mention   = lazyRegexp(`<@[!&]?\d+>`)
	// nonWords is a link, a channel, a custom emoji, a timestamp or an invisible character.
	nonWords   = lazyRegexp(`(?i)https?://\S+|\b(?:www\.)?nrk\.no\S*|<[#:at][^<>\s]*>|\p{Cf}`)
	afterColon = lazyRegexp(`:\s+`)
	plain      = strings.NewReplacer("*", "", "_", "", "||", "", "\r", "", "’", "'")
)

// ownWords returns what the writer says, with no markup or quotes. What a colon introduces is put on the colon's line.
func ownWords(text string) string {
	text = nonSpace().ReplaceAllStringFunc(text, decoded)
	text = norm.NFKC.String(text) // one form of å, of digits and of the space
	text = quotation().ReplaceAllString(text, " . ")
	text = runOn().ReplaceAllString(text, "$1 $2")
	text = mention().ReplaceAllString(text, "somebody")
	text = plain.Replace(nonWords().ReplaceAllString(text, ""))
	return afterColon().ReplaceAllString(text, ": ")
}

// decoded undoes percent-encoding, even if it was done twice. A link stays as it is.
func decoded(word string) string {
	for range 2 {
		text, err := url.QueryUnescape(word)
		if err != nil || !encoded().MatchString(word) || strings.HasPrefix(word, "http") {
			break
		}
		word = strings.ReplaceAll(text, "p\xe5", "på") // from Latin-1
	}
	return word
}
