package swlab.engine.picture;

import static java.util.Objects.requireNonNull;

import java.io.InputStream;
import java.util.Map;
import java.util.stream.Collectors;
import swlab.engine.text.Resources;

/** The bundled typefaces, with widths from a table so that layout needs no toolkit and is the same everywhere. */
public enum Face {
    SANS("inter/Inter-Regular.otf"),
    BOLD("inter/Inter-SemiBold.otf"),
    MONO("jetbrains_mono/JetBrainsMono-Regular.ttf"),
    MONO_BOLD("jetbrains_mono/JetBrainsMono-Bold.ttf");

    /** Every face takes this sign from the code font, because Inter draws it taller than a line. */
    static final char COMBINE = '⊕';

    private static final double MONO_WIDTH = 0.6;
    private static final int FIRST_WIDE_CHARACTER = 0x2E80;
    private static final int THOUSANDTHS = 1000;
    /** The widths of a character in Inter, in thousandths of an em. */
    private record Widths(int regular, int bold) {}

    private static final Widths UNKNOWN = new Widths(THOUSANDTHS, THOUSANDTHS);
    private static final Map<Character, Widths> INTER = readWidths();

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
        Widths widths = INTER.getOrDefault(character, UNKNOWN);
        return (isBold() ? widths.bold() : widths.regular()) / (double) THOUSANDTHS;
    }

    private static Map<Character, Widths> readWidths() {
        return Resources.text(Face.class, "inter-widths.txt")
                .lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split(" ", 3))
                .collect(Collectors.toMap(
                        fields -> (char) Integer.parseInt(fields[0], 16),
                        fields -> new Widths(Integer.parseInt(fields[1]), Integer.parseInt(fields[2]))));
    }
}
