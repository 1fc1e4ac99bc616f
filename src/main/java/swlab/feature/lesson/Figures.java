package swlab.feature.lesson;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.function.Consumer;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/** The one place where a lesson can name another file, and so the guard that keeps it inside its folder. */
final class Figures {
    private static final Messages TEXT = Messages.of(Figures.class);
    private static final int MAX_MEGABYTES = 5;

    private Figures() {}

    /** Tells the listener where in the folder it looks, whether or not a picture is there. */
    static Path find(Path lesson, String address, int line, Consumer<Path> onLook) {
        BadInput outside = new BadInput("", line, TEXT.get("figure.outside", BadInput.quote(address)));
        if (address.contains(":") || address.startsWith("/") || address.contains("\\")) {
            throw outside;
        }
        try {
            Path folder = requireNonNull(lesson.toAbsolutePath().getParent()).toRealPath();
            Path file = folder.resolve(address.replace("%20", " ")).normalize();
            if (!file.startsWith(folder)) {
                throw outside;
            }
            onLook.accept(file);
            if (!file.toRealPath().startsWith(folder)) {
                throw outside;
            }
            if (!address.matches("(?i).*\\.(png|jpe?g|gif)")
                    || !Files.isRegularFile(file)
                    || Files.size(file) > MAX_MEGABYTES << 20) {
                throw new BadInput("", line, TEXT.get("figure.kind", MAX_MEGABYTES));
            }
            return file.toRealPath();
        } catch (IOException | InvalidPathException e) {
            throw new BadInput("", line, TEXT.get("figure.missing", BadInput.quote(address)));
        }
    }
}
