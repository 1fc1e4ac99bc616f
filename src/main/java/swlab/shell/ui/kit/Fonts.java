package swlab.shell.ui.kit;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import javafx.scene.text.Font;
import swlab.engine.picture.Face;

/** The bundled typefaces, as JavaFX knows them. */
public final class Fonts {
    private static final Map<Face, String> NAMES = new EnumMap<>(Face.class);

    private record Key(Face face, double size) {}

    private static final Map<Key, Font> SIZED = new HashMap<>();

    private Fonts() {}

    /** Must run before the first control is styled. */
    public static synchronized void load() {
        for (Face face : Face.values()) {
            NAMES.computeIfAbsent(face, Fonts::load);
        }
    }

    /** Sizes are rounded to quarters, or every frame of a tween would fill the glyph cache with a new font. */
    static synchronized Font of(Face face, double size) {
        return SIZED.computeIfAbsent(
                new Key(face, Math.round(size * 4) / 4.0),
                key -> new Font(NAMES.computeIfAbsent(face, Fonts::load), key.size()));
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
