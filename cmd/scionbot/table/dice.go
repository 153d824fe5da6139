package table

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"scionbot/engine/dice"
)

const maxLoadedDice = 10_000

var faceRun = regexp.MustCompile(`^([1-9]\d{0,3})(?:[xX×](\d+))?$`)

// loadedDice gives the faces that !dice asked for, and then rolls.
type loadedDice struct {
	queue   []int
	then    dice.Source
	misfits []string
}

// load replaces the queue with faces written as in "10 7x3 1".
func (d *loadedDice) load(text string) error {
	var queue []int
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		run := faceRun.FindStringSubmatch(word)
		if run == nil {
			return fmt.Errorf(`%.50q is no face of a die; write them as in "!dice 10 7x3 1"`, word)
		}
		face, _ := strconv.Atoi(run[1]) // the pattern lets only a number through
		count := 1
		if run[2] != "" {
			count, _ = strconv.Atoi(run[2]) // too large a number comes back as the largest
		}
		if count > maxLoadedDice-len(queue) {
			return fmt.Errorf("!dice takes at most %d faces; give fewer", maxLoadedDice)
		}
		for range count {
			queue = append(queue, face)
		}
	}
	d.queue = queue
	return nil
}

func (d *loadedDice) Face(sides int) int {
	if len(d.queue) == 0 {
		return d.then.Face(sides)
	}
	face := d.queue[0]
	d.queue = d.queue[1:]
	if face > sides {
		d.misfits = append(d.misfits,
			fmt.Sprintf("a d%d cannot show the %d that !dice gave, so it was rolled", sides, face))
		return d.then.Face(sides)
	}
	return face
}

func (d *loadedDice) takeMisfits() []string {
	misfits := d.misfits
	d.misfits = nil
	return misfits
}
