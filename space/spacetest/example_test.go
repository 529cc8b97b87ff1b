package spacetest_test

import (
	"fmt"

	"github.com/quarter/quarter/objects"
	"github.com/quarter/quarter/space"
	"github.com/quarter/quarter/space/spacetest"
)

func Example() {
	rock := objects.NewAsteroid(objects.Large, space.Centre(), space.Vec{}, 1)
	r := spacetest.New()
	tx := r.Hit(rock, objects.NewShip(0, space.Centre()))
	fmt.Println(spacetest.Kinds(tx.Removes()), spacetest.Kinds(tx.Adds()), r.Seen(objects.Scored)[0].Value)
	// Output: [asteroid] [explosion asteroid asteroid] 20
}
