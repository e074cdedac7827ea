package message

import (
	"slices"
	"sync"
)

const (
	cachedPictures = 64
	drawnAtOnce    = 2 // a picture takes megabytes while it is drawn, so a rush must queue
)

// pictures lets all the destinations and players that want one picture share one drawing of it.
var pictures = pictureCache{drawing: make(chan struct{}, drawnAtOnce)}

type pictureCache struct {
	drawing chan struct{} // holds a token for each picture being drawn

	mu      sync.Mutex
	entries []cachedPicture // the last used at the end
}

type cachedPicture struct {
	subject string
	png     func() ([]byte, error)
}

func (c *pictureCache) get(d drawing) ([]byte, error) {
	entry := cachedPicture{d.subject, sync.OnceValues(func() ([]byte, error) {
		c.drawing <- struct{}{}
		defer func() { <-c.drawing }()
		return d.draw()
	})}
	c.mu.Lock()
	if i := slices.IndexFunc(c.entries, func(e cachedPicture) bool { return e.subject == d.subject }); i >= 0 {
		entry = c.entries[i]
		c.entries = slices.Delete(c.entries, i, i+1)
	} else if len(c.entries) == cachedPictures {
		c.entries = slices.Delete(c.entries, 0, 1)
	}
	c.entries = append(c.entries, entry)
	c.mu.Unlock()
	return entry.png()
}
