package swlab.engine.text;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** Texts that ship with the app, named relative to a class. */
public final class Resources {
    private Resources() {}

    public static boolean exists(Class<?> owner, String name) {
        return owner.getResource(name) != null;
    }

    /** Its lines end in {@code \n}, however the source was checked out. */
    public static String text(Class<?> owner, String name) {
        try (InputStream in = requireNonNull(owner.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
