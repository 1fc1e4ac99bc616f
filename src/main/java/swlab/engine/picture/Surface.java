package swlab.engine.picture;

import java.util.List;

/** What a screen or a file format must be able to draw. Colours are 0xRRGGBB. */
public interface Surface {
    /** The lengths of a dash and of a gap. */
    double DASH = 5;

    /** Applies to everything drawn from now on. */
    void opacity(double opacity);

    void fill(Rect bounds, double cornerRadius, int colour);

    void outline(Rect bounds, double cornerRadius, int colour, double width, boolean dashed);

    void line(List<Point> points, int colour, double width, boolean dashed);

    void text(String text, double left, double baseline, Face face, double size, int colour);
}
