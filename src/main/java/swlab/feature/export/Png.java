package swlab.feature.export;

import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import swlab.engine.picture.Face;
import swlab.engine.picture.Painter;
import swlab.engine.picture.Palette;
import swlab.engine.picture.Picture;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Surface;

/** Paints pictures into pixels with Java2D. */
public final class Png implements Surface {
    private final Graphics2D graphics;

    private Png(Graphics2D graphics) {
        this.graphics = graphics;
    }

    public static void write(Picture picture, Palette palette, double scale, OutputStream out) throws IOException {
        try (MemoryCacheImageOutputStream image = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(image(picture, picture, 1, palette, scale), "png", image);
        }
    }

    /** The moment a fraction of the way between two pictures, with {@code scale} pixels to the unit. */
    public static BufferedImage image(Picture from, Picture to, double fraction, Palette palette, double scale) {
        BufferedImage image = Java2d.image((int) Math.round(to.width() * scale), (int) Math.round(to.height() * scale));
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.scale(scale, scale);
        new Painter(new Png(graphics), palette).paint(from, to, fraction);
        graphics.dispose();
        return image;
    }

    @Override
    public void opacity(double opacity) {
        graphics.setComposite(AlphaComposite.SrcOver.derive((float) opacity));
    }

    @Override
    public void fill(Rect bounds, double cornerRadius, int colour) {
        graphics.setColor(new Color(colour));
        graphics.fill(Java2d.rounded(bounds, cornerRadius));
    }

    @Override
    public void outline(Rect bounds, double cornerRadius, int colour, double width, boolean dashed) {
        stroke(colour, width, dashed);
        graphics.draw(Java2d.rounded(bounds, cornerRadius));
    }

    @Override
    public void line(List<Point> points, int colour, double width, boolean dashed) {
        stroke(colour, width, dashed);
        graphics.draw(Java2d.polyline(points));
    }

    @Override
    public void text(String text, double left, double baseline, Face face, double size, int colour) {
        graphics.setColor(new Color(colour));
        graphics.setFont(Java2d.font(face, text).deriveFont((float) size));
        graphics.drawString(text, (float) left, (float) baseline);
    }

    private void stroke(int colour, double width, boolean dashed) {
        graphics.setColor(new Color(colour));
        float[] dashes = dashed ? new float[] {(float) DASH} : null;
        graphics.setStroke(new BasicStroke((float) width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0));
    }
}
