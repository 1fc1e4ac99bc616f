package swlab.feature.export;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import swlab.engine.picture.Painter;
import swlab.engine.picture.Palette;
import swlab.engine.picture.Picture;

/** Paints pictures into pixels with Java2D. */
public final class Png {
    private Png() {}

    public static void write(Picture picture, Palette palette, double scale, OutputStream out) throws IOException {
        try (MemoryCacheImageOutputStream image = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(image(picture, picture, 1, palette, scale), "png", image);
        }
    }

    /** In 256 colours, which makes the file much smaller, for a document that holds hundreds of pictures. */
    public static byte[] compact(Picture picture, Palette palette) {
        BufferedImage full = image(picture, picture, 1, palette, 1);
        GifColours colours = new GifColours(palette);
        BufferedImage indexed =
                new BufferedImage(full.getWidth(), full.getHeight(), BufferedImage.TYPE_BYTE_INDEXED, colours.model());
        indexed.getRaster().setDataElements(0, 0, full.getWidth(), full.getHeight(), colours.index(full));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (MemoryCacheImageOutputStream image = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(indexed, "png", image);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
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
        new Painter(new Java2dSurface(graphics), palette).paint(from, to, fraction);
        graphics.dispose();
        return image;
    }
}
