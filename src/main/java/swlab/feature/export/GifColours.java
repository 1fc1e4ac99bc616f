package swlab.feature.export;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferInt;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import swlab.engine.picture.Palette;
import swlab.engine.picture.Role;

/**
 * A theme in 256 colours. A picture holds only the theme's inks and tints and, at soft edges and in fades, blends of
 * two of them, so one fixed table serves every frame without dithering or flicker.
 */
final class GifColours {
    /** Stands for a pixel that is as it was in the frame before. */
    static final int UNCHANGED = 0;

    private final int[] table;
    private final Map<Integer, Byte> nearest = new HashMap<>();

    GifColours(Palette palette) {
        Set<Integer> colours = new LinkedHashSet<>();
        for (Role role : Role.values()) {
            blend(palette.paper(), palette.ink(role), 12, colours);
            blend(palette.tint(role), palette.ink(role), 9, colours);
            blend(palette.paper(), palette.tint(role), 5, colours);
        }
        this.table = IntStream.concat(
                        IntStream.of(palette.paper()), colours.stream().mapToInt(Integer::intValue))
                .toArray();
    }

    IndexColorModel model() {
        return new IndexColorModel(8, 256, Arrays.copyOf(table, 256), 0, false, UNCHANGED, DataBuffer.TYPE_BYTE);
    }

    /** The index of each pixel, row by row. */
    byte[] index(BufferedImage image) {
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        byte[] indexes = new byte[pixels.length];
        for (int i = 0; i < pixels.length; i++) {
            indexes[i] = i > 0 && pixels[i] == pixels[i - 1]
                    ? indexes[i - 1]
                    : nearest.computeIfAbsent(pixels[i], this::search);
        }
        return indexes;
    }

    private byte search(int colour) {
        int best = UNCHANGED + 1;
        for (int index = best + 1; index < table.length; index++) {
            best = distance(table[index], colour) < distance(table[best], colour) ? index : best;
        }
        return (byte) best;
    }

    private static int distance(int a, int b) {
        int sum = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int difference = (a >> shift & 0xFF) - (b >> shift & 0xFF);
            sum += difference * difference;
        }
        return sum;
    }

    private static void blend(int from, int to, int steps, Set<Integer> colours) {
        for (int step = 0; step <= steps; step++) {
            int colour = 0;
            for (int shift = 0; shift < 24; shift += 8) {
                int channel = ((from >> shift & 0xFF) * (steps - step) + (to >> shift & 0xFF) * step) / steps;
                colour |= channel << shift;
            }
            colours.add(colour);
        }
    }
}
