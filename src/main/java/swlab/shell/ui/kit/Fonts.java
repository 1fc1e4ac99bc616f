package swlab.shell.ui.kit;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.text.Font;
import swlab.engine.picture.Face;

/** The bundled typefaces, as JavaFX knows them. */
public final class Fonts {
    private static final Map<Face, String> NAMES = new EnumMap<>(Face.class);
    private static final Map<Integer, Font> SIZED = new HashMap<>();

    private Fonts() {}

    /** Must run before the first control is styled. */
    public static synchronized void load() {
        for (Face face : Face.values()) {
            NAMES.computeIfAbsent(face, Fonts::load);
        }
    }

    /** Sizes are rounded to quarters, or every frame of a tween would fill the glyph cache with a new font. */
    static synchronized Font of(Face face, double size) {
        int quarters = (int) Math.round(size * 4);
        return SIZED.computeIfAbsent(
                quarters * Face.values().length + List.of(Face.values()).indexOf(face),
                unused -> new Font(NAMES.computeIfAbsent(face, Fonts::load), quarters / 4.0));
    }

    private static String load(Face face) {
        try (InputStream in = face.openFont()) {
            Font font = Font.loadFont(in, 12);
            return font != null ? font.getName() : face.isMono() ? "Monospaced" : "System";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
