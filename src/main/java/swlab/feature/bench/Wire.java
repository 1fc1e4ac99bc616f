package swlab.feature.bench;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.Base64;

/** Records as marked lines of text between the app and its child, so that the JVM's own messages can share the stream. */
final class Wire {
    private static final String MARK = "swlab-bench ";
    private static final ObjectInputFilter OURS =
            ObjectInputFilter.Config.createFilter("swlab.feature.bench.**;java.lang.*;java.util.*;!*");

    private Wire() {}

    static String encode(Serializable message) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(message);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return MARK + Base64.getEncoder().encodeToString(bytes.toByteArray()) + "\n";
    }

    /** The record, or the line itself if it is not one. */
    static Object decode(String line) {
        if (!line.startsWith(MARK)) {
            return line;
        }
        try (ObjectInputStream in = new ObjectInputStream(
                new ByteArrayInputStream(Base64.getDecoder().decode(line.substring(MARK.length()))))) {
            in.setObjectInputFilter(OURS);
            return in.readObject();
        } catch (IOException | ClassNotFoundException | IllegalArgumentException cutShort) {
            return cutShort.toString();
        }
    }
}
