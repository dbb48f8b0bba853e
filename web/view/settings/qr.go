package settings

import (
	"fmt"
	"image/color"
	"strings"

	"github.com/boombuler/barcode/qr"
)

// qrDrawing is a QR code as an SVG path, with the view box that gives it its quiet zone.
type qrDrawing struct{ viewBox, path string }

func drawQR(text string) (qrDrawing, error) {
	const quietZone = 4
	code, err := qr.Encode(text, qr.M, qr.Auto)
	if err != nil {
		return qrDrawing{}, err
	}
	var path strings.Builder
	size := code.Bounds().Dx()
	for y := range size {
		for x := range size {
			if code.At(x, y) == color.Black {
				fmt.Fprintf(&path, "M%d %dh1v1h-1z", x+quietZone, y+quietZone)
			}
		}
	}
	return qrDrawing{viewBox: fmt.Sprintf("0 0 %d %[1]d", size+2*quietZone), path: path.String()}, nil
}
