package swlab.feature.export;

import java.util.List;
import java.util.stream.Collectors;
import swlab.engine.picture.Face;
import swlab.engine.picture.Painter;
import swlab.engine.picture.Palette;
import swlab.engine.picture.Picture;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Shape;
import swlab.engine.picture.Surface;
import swlab.engine.value.Digits;

/** Paints a picture as SVG, with its text kept as text. */
public final class Svg implements Surface {
    private final StringBuilder out = new StringBuilder();
    private double opacity = 1;

    private Svg() {}

    /** The description is what a screen reader says for the whole picture. */
    public static String of(Picture picture, Palette palette, String description) {
        return of(picture, palette, 1, description);
    }

    /** Does the same with {@code scale} pixels for each unit. */
    static String of(Picture picture, Palette palette, double scale, String description) {
        Svg svg = new Svg();
        String width = number(picture.width());
        String height = number(picture.height());
        svg.out.append(
                "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" xml:space=\"preserve\" width=\"%s\" height=\"%s\" viewBox=\"0 0 %s %s\" style=\"font-variant-ligatures:none\">\n<title>%s</title>\n"
                        .formatted(
                                number(picture.width() * scale),
                                number(picture.height() * scale),
                                width,
                                height,
                                escape(description)));
        new Painter(svg, palette).paint(picture);
        return svg.out.append("</svg>\n").toString();
    }

    /** The elements of one shape. */
    static String of(Shape shape, Palette palette) {
        Svg svg = new Svg();
        new Painter(svg, palette).paint(shape);
        return svg.out.toString().strip();
    }

    /** Makes any text safe as XML or HTML content, or in a quoted attribute. */
    public static String escape(String text) {
        return text.replaceAll("[\\p{Cc}&&[^\\n\\t]]|[\\p{Cs}\\uFFFE\\uFFFF]", "\uFFFD")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replace("'", "&#39;");
    }

    @Override
    public void opacity(double value) {
        opacity = value;
    }

    @Override
    public void fill(Rect bounds, double cornerRadius, int colour) {
        rect(bounds, cornerRadius);
        set("fill", Palette.hex(colour));
        close("/>");
    }

    @Override
    public void outline(Rect bounds, double cornerRadius, int colour, double width, boolean dashed) {
        rect(bounds, cornerRadius);
        stroke(colour, width, dashed);
    }

    @Override
    public void line(List<Point> points, int colour, double width, boolean dashed) {
        out.append("<polyline");
        set(
                "points",
                points.stream().map(p -> number(p.x()) + "," + number(p.y())).collect(Collectors.joining(" ")));
        set("stroke-linejoin", "round");
        stroke(colour, width, dashed);
    }

    @Override
    public void text(String text, double left, double baseline, Face face, double size, int colour) {
        double width = face.width(text, size);
        boolean loneSign = text.length() == 1 && Character.getType(text.charAt(0)) == Character.MATH_SYMBOL;
        out.append("<text");
        set("x", number(loneSign ? left + width / 2 : left));
        set("y", number(baseline));
        set(
                "font-family",
                face.isMono() ? "'JetBrains Mono',Menlo,Consolas,monospace" : "Inter,Helvetica,Arial,sans-serif");
        set("font-size", number(size));
        if (face.isBold()) {
            set("font-weight", "600");
        }
        // A fixed text length keeps the layout if the viewer lacks our fonts. It would squeeze a lone ⊕ into an oval.
        if (loneSign) {
            set("text-anchor", "middle");
        } else {
            set("textLength", number(width));
            set("lengthAdjust", "spacingAndGlyphs");
        }
        set("fill", Palette.hex(colour));
        close(">" + escape(text) + "</text>");
    }

    private void rect(Rect bounds, double radius) {
        out.append("<rect");
        set("x", number(bounds.x()));
        set("y", number(bounds.y()));
        set("width", number(bounds.width()));
        set("height", number(bounds.height()));
        set("rx", number(radius));
    }

    private void stroke(int colour, double width, boolean dashed) {
        set("fill", "none");
        set("stroke", Palette.hex(colour));
        set("stroke-width", number(width));
        if (dashed) {
            set("stroke-dasharray", number(DASH));
        }
        close("/>");
    }

    private void set(String attribute, String value) {
        out.append(' ').append(attribute).append("=\"").append(value).append('"');
    }

    private void close(String ending) {
        if (opacity < 1) {
            set("opacity", number(opacity));
        }
        out.append(ending).append('\n');
    }

    private static String number(double value) {
        return Digits.of(Math.round(value * 100) / 100.0);
    }
}
