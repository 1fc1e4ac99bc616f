package swlab.engine.picture;

import static java.util.Objects.requireNonNull;

import java.io.InputStream;
import java.util.Arrays;
import swlab.engine.text.Resources;

/** The bundled typefaces, with widths from a table so that layout needs no toolkit and is the same everywhere. */
public enum Face {
    SANS("inter/Inter-Regular.otf"),
    BOLD("inter/Inter-SemiBold.otf"),
    MONO("jetbrains_mono/JetBrainsMono-Regular.ttf"),
    MONO_BOLD("jetbrains_mono/JetBrainsMono-Bold.ttf");

    /** Inter's own is taller than a line, so every face writes this sign as the code does. */
    static final char COMBINE = '⊕';

    private static final double MONO_WIDTH = 0.6;
    private static final int FIRST_WIDE_CHARACTER = 0x2E80;
    private static final int THOUSANDTHS = 1000;
    /** The regular and the semi-bold width of each character in turn, in thousandths of an em. */
    private static final short[] INTER = readWidths();

    private final String file;

    Face(String file) {
        this.file = file;
    }

    public InputStream openFont() {
        return requireNonNull(Face.class.getResourceAsStream("/com/formdev/flatlaf/fonts/" + file), file);
    }

    public boolean isMono() {
        return this == MONO || this == MONO_BOLD;
    }

    public boolean isBold() {
        return this == BOLD || this == MONO_BOLD;
    }

    Face mono() {
        return isBold() ? MONO_BOLD : MONO;
    }

    public double width(String text, double size) {
        double ems = 0;
        for (int i = 0; i < text.length(); i++) {
            ems += width(text.charAt(i));
        }
        return ems * size;
    }

    private double width(char character) {
        if (isMono() || character == COMBINE) {
            return character < FIRST_WIDE_CHARACTER ? MONO_WIDTH : 1;
        }
        return INTER[2 * character + (isBold() ? 1 : 0)] / (double) THOUSANDTHS;
    }

    private static short[] readWidths() {
        short[] widths = new short[2 * (Character.MAX_VALUE + 1)];
        Arrays.fill(widths, (short) THOUSANDTHS);
        for (String line :
                Resources.text(Face.class, "inter-widths.txt").lines().toList()) {
            if (!line.startsWith("#")) {
                String[] fields = line.split(" ", 3);
                int character = Integer.parseInt(fields[0], 16);
                widths[2 * character] = Short.parseShort(fields[1]);
                widths[2 * character + 1] = Short.parseShort(fields[2]);
            }
        }
        return widths;
    }
}
