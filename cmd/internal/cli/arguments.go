package cli

import (
	"fmt"
	"math"
	"os"
	"reflect"
	"regexp"
	"strconv"
	"time"

	"github.com/alecthomas/kong"

	"github.com/quarter/quarter/space"
)

// mappers have every whole number, and every argument of type "path", read as people write them.
func mappers() []kong.Option {
	options := []kong.Option{kong.NamedMapper("path", mapper(setPath))}
	for _, kind := range []reflect.Kind{reflect.Int, reflect.Int32, reflect.Int64, reflect.Uint, reflect.Uint32, reflect.Uint64} {
		options = append(options, kong.KindMapper(kind, mapper(setWholeNumber)))
	}
	return options
}

func mapper(set func(target reflect.Value, text string) error) kong.MapperFunc {
	return func(ctx *kong.DecodeContext, target reflect.Value) error {
		token, err := ctx.Scan.PopValue("a")
		if err != nil {
			return err
		}
		return set(target, token.String())
	}
}

// setPath expands ~, which a shell leaves alone in --data=~/x, and on Windows always.
func setPath(target reflect.Value, path string) error {
	if path == "~" || len(path) > 1 && path[0] == '~' && os.IsPathSeparator(path[1]) {
		home, err := os.UserHomeDir()
		if err != nil {
			return fmt.Errorf("cannot expand ~: %w", err)
		}
		path = home + path[1:]
	}
	target.SetString(path)
	return nil
}

// listedPath is a path in an argument that takes several.
type listedPath string

func (p *listedPath) UnmarshalText(text []byte) error {
	return setPath(reflect.ValueOf(p).Elem(), string(text))
}

func setWholeNumber(target reflect.Value, text string) error {
	n, err := wholeNumber(text)
	most := uint64(math.MaxUint64) >> (64 - target.Type().Bits())
	if target.CanInt() {
		most >>= 1
	}
	if err != nil || n > most {
		return fmt.Errorf("%.30q is not a whole number from 0 to %d", text, most)
	}
	target.Set(reflect.ValueOf(n).Convert(target.Type()))
	return nil
}

var leadingZeros = regexp.MustCompile(`^(?:0_?)+(\d)`)

// wholeNumber reads a number as Go does, with 0x10 and 1_000, except that a leading zero does not make it octal.
func wholeNumber(text string) (uint64, error) {
	return strconv.ParseUint(leadingZeros.ReplaceAllString(text, "$1"), 0, 64)
}

// moment is a tick of a replay, given as its number or as a time.
type moment uint32

var clockTime = regexp.MustCompile(`^(?:(\d+):([0-5]?\d)|(\d+)):([0-5]\d(?:\.\d+)?)$`)

// UnmarshalText rounds a time up, so that the viewer's clock leads back to the tick that showed it.
func (m *moment) UnmarshalText(text []byte) error {
	if tick, err := wholeNumber(string(text)); err == nil {
		*m = moment(min(tick, math.MaxUint32))
		return nil
	}
	d, err := time.ParseDuration(clockTime.ReplaceAllString(string(text), "0${1}h${2}${3}m${4}s"))
	if err != nil || d < 0 {
		return fmt.Errorf("%.30q is neither a tick nor a time such as 0:10, 1:02.5 or 10s", text)
	}
	*m = moment(min(math.Ceil(d.Seconds()*space.TicksPerSecond), math.MaxUint32))
	return nil
}
