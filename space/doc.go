// Package space runs a mix of independent objects, one fixed tick at a time.
// It holds no rule of any game and knows no object type.
//
// One [Mix.Step] updates every [Object], moves every [Body], delivers the
// contacts oldest first, and then applies the tick's [Transaction] once. A game
// starts when a [Coin] is inserted, and [Event] values are its only way out.
//
// The same coin and the same buttons give the same game on every machine,
// provided that objects keep to three rules: compute in integers ([Fixed],
// [Vec], [Angle]), take chance only from a [Rand], and list every field in a
// State method (see [Stateful]). Floating point is for drawing alone.
package space
