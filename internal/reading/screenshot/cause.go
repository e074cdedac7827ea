package screenshot

import "former/board"

// cause returns the error that the player should act on. A tilt, a cover and blur each put tiles
// off their rows and specks in empty cells, just as a move does, so the symptom alone may mislead.
func (s scene) cause(symptom error) error {
	switch {
	case s.tilted():
		return ErrTurned
	case s.size < 1.5*leastTile:
		return ErrUnclear
	case s.covered():
		return ErrCovered
	}
	return symptom
}

// whyHidden tells why a row that may hold tiles cannot be seen.
func (s scene) whyHidden(y float64) error {
	if x := s.columns.at(0); s.at(x, y-s.size/2) == nowhere || s.at(x, y+s.size/2) == nowhere {
		return ErrCutOff
	}
	return ErrCovered
}

// whyUnreadable tells why a cell is neither a tile nor empty. A bursting tile
// is pale or gone, and leaves the corners of its cell a dark purple.
func (s scene) whyUnreadable(x, y float64) error {
	if s.at(x-s.size/3, y-s.size/3) == nowhere || s.at(x+s.size/3, y+s.size/3) == nowhere {
		return ErrCutOff
	}
	for dx, dy := range samples(2, 1) {
		if p := s.at(x+dx*s.columns.pitch, y+dy*s.rows.pitch); p.luma() > s.ground.luma()+60 || p != nowhere && p.chroma() < 8 && !p.like(s.ground) {
			return ErrCovered
		}
	}
	if ink := s.inkAt(x, y, s.size); ink.vivid() && ink.luma() < gameInks[board.Orange].luma()+15 {
		return ErrUnclear
	}
	return ErrMoving
}

// turned reports whether the chevrons or parallelograms fit better when flipped or laid on
// their side. If the board has neither shape, the game's header decides.
func (s scene) turned() bool {
	told := false
	for _, colour := range []board.Colour{board.Green, board.Orange} {
		var upright, flipped, up, down int
		for _, t := range s.tiles {
			if !s.inkAt(t.x, t.y, t.size).couldBe(colour) {
				continue
			}
			for x, y := range samples(10, 0.5) {
				lit := s.at(t.x+x*t.size, t.y+y*t.size).vivid()
				agree := func(count *int, x, y float64) {
					if inShape(colour, x, y) == lit {
						*count++
					}
				}
				agree(&upright, x, y)
				agree(&flipped, -x, y)
				agree(&up, y, x)
				agree(&down, -y, x)
			}
		}
		if 100*max(flipped, up, down) > 103*upright {
			return true
		}
		told = told || 100*upright > 103*flipped
	}
	return !told && s.headerTurned()
}
