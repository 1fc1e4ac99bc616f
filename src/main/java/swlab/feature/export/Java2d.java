package swlab.feature.export;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import swlab.engine.picture.Face;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;

/** Helpers for Java2D, which paints pixels and knows the shapes of letters. */
final class Java2d {
    private static final Map<Face, Font> FONTS = new ConcurrentHashMap<>();

    private Java2d() {}

    static BufferedImage image(int width, int height) {
        return new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    }

    static java.awt.Shape rounded(Rect bounds, double radius) {
        if (radius == 0) {
            // A plain rectangle saves four empty curves in a PDF, which adds up over the bars of a long timeline.
            return new Rectangle2D.Double(bounds.x(), bounds.y(), bounds.width(), bounds.height());
        }
        return new RoundRectangle2D.Double(
                bounds.x(), bounds.y(), bounds.width(), bounds.height(), 2 * radius, 2 * radius);
    }

    static Path2D polyline(List<Point> points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points.get(0).x(), points.get(0).y());
        points.subList(1, points.size()).forEach(point -> path.lineTo(point.x(), point.y()));
        return path;
    }

    /**
     * Returns the bundled font. If that lacks some of the characters, it returns a logical font, which uses the
     * system's fonts.
     */
    static Font font(Face face, String text) {
        return covers(face, text)
                ? bundled(face)
                : new Font(
                        face.isMono() ? Font.MONOSPACED : Font.SANS_SERIF, face.isBold() ? Font.BOLD : Font.PLAIN, 1);
    }

    static boolean covers(Face face, String text) {
        return bundled(face).canDisplayUpTo(text) < 0;
    }

    private static Font bundled(Face face) {
        return FONTS.computeIfAbsent(face, Java2d::load);
    }

    private static Font load(Face face) {
        try (InputStream in = face.openFont()) {
            return Font.createFont(Font.TRUETYPE_FONT, in);
        } catch (IOException | FontFormatException e) {
            throw new IllegalStateException("The bundled font " + face + " cannot be loaded", e);
        }
    }
}
