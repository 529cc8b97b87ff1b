//go:build js

package web

import (
	"fmt"
	"image"
	"syscall/js"
	"unsafe"

	"github.com/quarter/quarter/cmd/internal/media/vector"
)

// The segments go to the graphics card as they lie in memory, and each becomes
// a rectangle that holds its glow. The sums are vector.Segment.Beam's and
// vector.Canvas.Paint's, and a test compares the pictures.
var (
	vertexShader = fmt.Sprintf(`#version 300 es
const float beamRadius = %f, glowRadius = %f;
layout(location = 0) in vec4 ends;
layout(location = 1) in vec4 beam; // its weight and colour
uniform vec2 canvas;               // its size
uniform vec3 field;                // its bottom left corner, and pixels to one of its own
uniform vec3 halo;
out vec2 local;                    // pixels along and across, from the middle of the segment
flat out vec3 shape;               // half the length, the core's radius, 1 / the glow's radius
flat out vec3 colour;
void main() {
	float weight = beam.x, scale = field.z;
	float core = max(beamRadius*weight*scale, 0.55), reach = core + 0.5;
	if (halo != vec3(0)) reach = max(glowRadius*min(weight*weight, 1.0 + weight/3.0)*scale, reach);
	vec2 line = (ends.zw - ends.xy)*scale;
	float span = length(line);
	vec2 along = span > 0.0 ? line/span : vec2(1, 0);
	vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1)*2.0 - 1.0;
	local = corner*vec2(span/2.0 + reach, reach);
	vec2 at = field.xy + ends.xy*scale + line/2.0 + along*local.x + vec2(-along.y, along.x)*local.y;
	gl_Position = vec4(at/canvas*2.0 - 1.0, 0, 1);
	shape = vec3(span/2.0, core, 1.0/reach);
	colour = beam.yzw;
}`, vector.BeamRadius, vector.GlowRadius)
	fragmentShader = `#version 300 es
precision highp float;
in vec2 local;
flat in vec3 shape;
flat in vec3 colour;
uniform vec3 halo;
out vec4 pixel;
void main() {
	float d = length(vec2(max(abs(local.x) - shape.x, 0.0), local.y));
	float lit = clamp(shape.y + 0.5 - d, 0.0, 1.0);
	float fade = max(1.0 - d*shape.z, 0.0);
	pixel = vec4(colour*(lit + halo*(fade*fade*(1.0 - lit))), 1);
}`
)

// The standard's numbers, for the names that are used in every frame.
const (
	glTriangleStrip  = 0x0005
	glColorBufferBit = 0x4000
	glArrayBuffer    = 0x8892
	glStreamDraw     = 0x88e0
)

// lines draws segments with WebGL2.
type lines struct {
	gl                  js.Value
	canvas, field, halo js.Value // the shader's uniforms
	bytes               js.Value // a Uint8Array that carries the segments across
	room                int      // its length
	height              int      // of the canvas
}

func newLines(gl js.Value) (*lines, error) {
	program := gl.Call("createProgram")
	for kind, source := range map[string]string{"VERTEX_SHADER": vertexShader, "FRAGMENT_SHADER": fragmentShader} {
		shader := gl.Call("createShader", gl.Get(kind))
		gl.Call("shaderSource", shader, source)
		gl.Call("compileShader", shader)
		gl.Call("attachShader", program, shader)
	}
	gl.Call("linkProgram", program)
	if !gl.Call("getProgramParameter", program, gl.Get("LINK_STATUS")).Truthy() {
		return nil, fmt.Errorf("this browser could not compile the line shader (%s)", gl.Call("getProgramInfoLog", program))
	}
	gl.Call("useProgram", program)
	gl.Call("bindBuffer", glArrayBuffer, gl.Call("createBuffer"))
	var s vector.Segment
	for place, offset := range []uintptr{unsafe.Offsetof(s.X0), unsafe.Offsetof(s.Weight)} {
		gl.Call("enableVertexAttribArray", place)
		gl.Call("vertexAttribPointer", place, 4, gl.Get("FLOAT"), false, unsafe.Sizeof(s), offset)
		gl.Call("vertexAttribDivisor", place, 1)
	}
	gl.Call("enable", gl.Get("SCISSOR_TEST"))
	gl.Call("enable", gl.Get("BLEND"))
	gl.Call("blendEquation", gl.Get("MAX")) // adding would leave a bright dot at every joint
	uniform := func(name string) js.Value { return gl.Call("getUniformLocation", program, name) }
	return &lines{gl: gl, canvas: uniform("canvas"), field: uniform("field"), halo: uniform("halo")}, nil
}

// begin clears a canvas, and says where on it the field is.
func (l *lines) begin(size image.Point, field image.Rectangle, halo vector.Colour) {
	l.height = size.Y
	l.gl.Call("viewport", 0, 0, size.X, size.Y)
	// The bars are a shade lighter than space, to show where the field wraps.
	l.clear(image.Rectangle{Max: size}, vector.Colour{0.035, 0.04, 0.05})
	l.clear(field, vector.Colour{})
	l.gl.Call("uniform2f", l.canvas, size.X, size.Y)
	l.gl.Call("uniform3f", l.field, field.Min.X, size.Y-field.Max.Y, float64(field.Dx())/vector.Width)
	l.gl.Call("uniform3f", l.halo, halo[0], halo[1], halo[2])
}

func (l *lines) clear(area image.Rectangle, to vector.Colour) {
	l.keepWithin(area)
	l.gl.Call("clearColor", to[0], to[1], to[2], 1)
	l.gl.Call("clear", glColorBufferBit)
}

func (l *lines) keepWithin(area image.Rectangle) {
	l.gl.Call("scissor", area.Min.X, l.height-area.Max.Y, area.Dx(), area.Dy())
}

func (l *lines) draw(segments []vector.Segment, within image.Rectangle) {
	if len(segments) == 0 {
		return
	}
	data := bytesOf(segments)
	if len(data) > l.room {
		l.room = 2 * len(data)
		l.bytes = window.Get("Uint8Array").New(l.room)
	}
	js.CopyBytesToJS(l.bytes, data)
	l.keepWithin(within)
	l.gl.Call("bufferData", glArrayBuffer, l.bytes, glStreamDraw, 0, len(data))
	l.gl.Call("drawArraysInstanced", glTriangleStrip, 0, 4, len(segments))
}
