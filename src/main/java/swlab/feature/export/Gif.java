package swlab.feature.export;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import swlab.engine.picture.Picture;
import swlab.engine.picture.Shape;
import swlab.engine.picture.Tween;

/** An animated GIF that loops. Each frame holds only the pixels that changed, which keeps the file small. */
final class Gif {
    private static final int FRAME_MILLIS = 50;
    private static final int MOST_FRAMES_A_MOVE = 48;
    private static final int EXTRA_REST_AT_THE_END = 1500;

    private final ExportSettings settings;
    private final GifColours colours;
    private final IndexColorModel model;
    private final ImageOutputStream stream;
    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final ImageWriteParam inOrder = writer.getDefaultWriteParam();
    private final int width;
    private byte[] shown;
    private boolean started;

    private Gif(ExportSettings settings, ImageOutputStream stream) {
        this.settings = settings;
        this.colours = new GifColours(settings.palette());
        this.model = colours.model();
        this.stream = stream;
        this.width = settings.size().width();
        this.shown = new byte[width * settings.size().height()];
        inOrder.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        writer.setOutput(stream);
    }

    static void write(Storyboard board, OutputStream out) throws IOException {
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            new Gif(board.settings(), stream).write(board);
        }
    }

    private void write(Storyboard board) throws IOException {
        writer.prepareWriteSequence(null);
        Picture before = Picture.EMPTY;
        for (int index = 0; index < board.count(); index++) {
            for (Storyboard.Shot shot : board.shots(index)) {
                Picture picture = board.poster(shot.frame(), shot.caption());
                Picture from = withWordsOf(picture, before);
                double millis =
                        shot.beatMillis() * Tween.motion(before, picture).beats();
                int tweens = index == 0 ? 0 : Math.min(MOST_FRAMES_A_MOVE, (int) (millis / FRAME_MILLIS));
                for (int tween = 1; tween < tweens; tween++) {
                    add(from, picture, (double) tween / tweens, (int) (millis / tweens));
                }
                boolean last = index == board.count() - 1 && !shot.passing();
                add(
                        picture,
                        picture,
                        1,
                        Math.max(FRAME_MILLIS, shot.restMillis() + (last ? EXTRA_REST_AT_THE_END : 0)));
                before = picture;
            }
        }
        writer.endWriteSequence();
    }

    /**
     * Captions and counters change at once when a move begins. They describe that move, and fading them would repaint
     * them in every frame.
     */
    private static Picture withWordsOf(Picture next, Picture before) {
        Predicate<Shape> aroundTheStage =
                shape -> shape instanceof Shape.Text && !shape.key().contains(":");
        return before.withShapes(Stream.concat(
                        before.shapes().stream().filter(aroundTheStage.negate()),
                        next.shapes().stream().filter(aroundTheStage))
                .toList());
    }

    private void add(Picture from, Picture to, double fraction, int millis) throws IOException {
        byte[] next = colours.index(Png.image(
                from, to, fraction, settings.palette(), settings.size().scale()));
        Rectangle changed = changed(next);
        BufferedImage patch = new BufferedImage(changed.width, changed.height, BufferedImage.TYPE_BYTE_INDEXED, model);
        byte[] pixels = new byte[changed.width * changed.height];
        for (int y = 0; y < changed.height; y++) {
            for (int x = 0; x < changed.width; x++) {
                int at = (changed.y + y) * width + changed.x + x;
                pixels[y * changed.width + x] = next[at] == shown[at] ? GifColours.UNCHANGED : next[at];
            }
        }
        patch.getRaster().setDataElements(0, 0, changed.width, changed.height, pixels);
        writer.writeToSequence(new IIOImage(patch, null, metadata(patch, changed, millis)), inOrder);
        stream.flush();
        shown = next;
        started = true;
    }

    /** The smallest rectangle around what differs; a single pixel if nothing does. */
    private Rectangle changed(byte[] next) {
        Rectangle changed = new Rectangle(0, 0, -1, -1);
        for (int start = 0; start < next.length; start += width) {
            int left = Arrays.mismatch(next, start, start + width, shown, start, start + width);
            if (left >= 0) {
                int right = width;
                while (next[start + right - 1] == shown[start + right - 1]) {
                    right--;
                }
                changed.add(new Rectangle(left, start / width, right - left, 1));
            }
        }
        return changed.isEmpty() ? new Rectangle(1, 1) : changed;
    }

    private IIOMetadata metadata(BufferedImage patch, Rectangle place, int millis) throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(patch), inOrder);
        String format = metadata.getNativeMetadataFormatName();
        IIOMetadataNode root = (IIOMetadataNode) metadata.getAsTree(format);
        IIOMetadataNode image = child(root, "ImageDescriptor");
        image.setAttribute("imageLeftPosition", Integer.toString(place.x));
        image.setAttribute("imageTopPosition", Integer.toString(place.y));
        image.setAttribute("imageWidth", Integer.toString(place.width));
        image.setAttribute("imageHeight", Integer.toString(place.height));
        IIOMetadataNode control = child(root, "GraphicControlExtension");
        control.setAttribute("disposalMethod", "doNotDispose");
        control.setAttribute("delayTime", Integer.toString(millis / 10));
        control.setAttribute("transparentColorFlag", "TRUE");
        control.setAttribute("transparentColorIndex", Integer.toString(GifColours.UNCHANGED));
        if (!started) {
            IIOMetadataNode loop = new IIOMetadataNode("ApplicationExtension");
            loop.setAttribute("applicationID", "NETSCAPE");
            loop.setAttribute("authenticationCode", "2.0");
            loop.setUserObject(new byte[] {1, 0, 0});
            root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(loop);
        }
        metadata.setFromTree(format, root);
        return metadata;
    }

    private static IIOMetadataNode child(IIOMetadataNode root, String name) {
        return (IIOMetadataNode) root.getElementsByTagName(name).item(0);
    }
}
