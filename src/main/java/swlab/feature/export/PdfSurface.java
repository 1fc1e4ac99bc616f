package swlab.feature.export;

import java.util.List;
import swlab.engine.picture.Face;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Surface;

/** Paints one page of a PDF. */
final class PdfSurface implements Surface {
    private final PdfContent content = new PdfContent();
    private final PdfFonts fonts;

    PdfSurface(PdfFonts fonts, double pointsPerUnit, double height) {
        this.fonts = fonts;
        // A PDF's y grows upwards.
        content.add("cm", pointsPerUnit, 0, 0, -pointsPerUnit, 0, height * pointsPerUnit)
                .add("j", 1);
    }

    PdfContent content() {
        return content;
    }

    /** A page holds a picture at rest, in which nothing is fading. */
    @Override
    public void opacity(double opacity) {}

    @Override
    public void fill(Rect bounds, double cornerRadius, int colour) {
        content.colour("rg", colour).path(Java2d.rounded(bounds, cornerRadius)).add("f");
    }

    @Override
    public void outline(Rect bounds, double cornerRadius, int colour, double width, boolean dashed) {
        stroke(Java2d.rounded(bounds, cornerRadius), colour, width, dashed);
    }

    @Override
    public void line(List<Point> points, int colour, double width, boolean dashed) {
        stroke(Java2d.polyline(points), colour, width, dashed);
    }

    @Override
    public void text(String text, double left, double baseline, Face face, double size, int colour) {
        content.colour("rg", colour).add("BT").add("Tm", size, 0, 0, -size, left, baseline);
        fonts.show(text, face, content);
        content.add("ET");
    }

    private void stroke(java.awt.Shape shape, int colour, double width, boolean dashed) {
        content.colour("RG", colour).add("w", width).add(dashed ? "[" + DASH + "] 0 d" : "[] 0 d");
        content.path(shape).add("S");
    }
}
