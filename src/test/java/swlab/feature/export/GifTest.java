package swlab.feature.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import swlab.engine.lane.ViewOptions;
import swlab.engine.picture.Palette;
import swlab.engine.picture.Role;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.playback.Runs;

@Tag("slow")
class GifTest {
    /** Plays the file as a browser would, laying each frame over the last. */
    @ParameterizedTest
    @EnumSource(Palette.class)
    void itRestsOnThePictureOfEachStepAndMovesBetweenThem(Palette palette) throws IOException {
        Playback playback = Runs.open(Exports.ARTICLE);
        ExportSettings settings = new ExportSettings(
                palette,
                ViewOptions.DEFAULT,
                new Size(480, 360),
                Position.START,
                new OperationRange(5, 6, false),
                0,
                1);
        byte[] gif = Exports.bytes(new Export(playback, Format.GIF, settings));
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(gif)));
        BufferedImage screen = new BufferedImage(480, 360, BufferedImage.TYPE_INT_RGB);
        List<Position> flip = Exports.FLIP.positions(playback, 99);
        int rests = 0;
        int moves = 0;

        for (int index = 0; index < reader.getNumImages(true); index++) {
            IIOMetadataNode tree =
                    (IIOMetadataNode) reader.getImageMetadata(index).getAsTree("javax_imageio_gif_image_1.0");
            BufferedImage patch = reader.read(index);
            screen.getGraphics()
                    .drawImage(
                            patch,
                            number(tree, "ImageDescriptor", "imageLeftPosition"),
                            number(tree, "ImageDescriptor", "imageTopPosition"),
                            null);
            if (number(tree, "GraphicControlExtension", "delayTime") >= 60) {
                // The flip rests on each of its lines, and the push after it only at its end.
                Position at = rests <= playback.steps(5) ? flip.get(rests) : Position.after(6);
                rests++;
                assertThat(Exports.difference(screen, Exports.png(playback, settings, at), 40))
                        .as(at.toString())
                        .isLessThan(0.0005);
            } else if (patch.getWidth() > 1) {
                moves++;
            }
        }

        assertThat(rests).isEqualTo(flip.size() + 1);
        assertThat(moves).isGreaterThanOrEqualTo(10);
        assertThat(new String(gif, StandardCharsets.ISO_8859_1)).as("loops").containsOnlyOnce("NETSCAPE2.0");
        assertThat(gif.length).isLessThan(2_000 * (rests + moves));
    }

    @ParameterizedTest
    @EnumSource(Palette.class)
    void everyColourOfTheThemeIsKeptExactly(Palette palette) {
        int[] colours = Stream.of(Role.values())
                .flatMapToInt(role -> IntStream.of(palette.paper(), palette.ink(role), palette.tint(role)))
                .toArray();
        BufferedImage image = new BufferedImage(colours.length, 1, BufferedImage.TYPE_INT_RGB);
        image.getRaster().setDataElements(0, 0, colours.length, 1, colours);
        GifColours table = new GifColours(palette);

        byte[] indexes = table.index(image);

        for (int i = 0; i < colours.length; i++) {
            assertThat(table.model().getRGB(indexes[i] & 0xFF)).isEqualTo(0xFF000000 | colours[i]);
        }
    }

    private static int number(IIOMetadataNode tree, String element, String attribute) {
        return Integer.parseInt(
                ((IIOMetadataNode) tree.getElementsByTagName(element).item(0)).getAttribute(attribute));
    }
}
