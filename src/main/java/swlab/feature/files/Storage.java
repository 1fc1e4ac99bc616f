package swlab.feature.files;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;

/**
 * Writes what the app keeps in its home folder. A text that cannot be written is held and tried again, and a listener
 * is told that work is not being saved. It is safe on any thread.
 */
public final class Storage {
    private static final Messages TEXT = Messages.of(Storage.class);

    private record Unwritten(String text, BadInput cause) {}

    private final Path folder;
    private final Map<String, Unwritten> unwritten = new LinkedHashMap<>();

    /** One lock for each file, so that writing a large one does not hold up the others. */
    private final Map<String, Object> locks = new ConcurrentHashMap<>();

    private volatile Runnable onChange = () -> {};

    public Storage(Path folder) {
        this.folder = folder;
    }

    /** Where a name such as {@code "code/draft.java"} is kept. */
    public Path file(String name) {
        return folder.resolve(name);
    }

    /** The text kept last, even if it has not reached the disk. Throws {@link BadInput} for an unreadable file. */
    public Optional<String> read(String name, int maxMegabytes) {
        Unwritten held = failures().get(name);
        if (held != null) {
            return Optional.of(held.text());
        }
        return Files.exists(file(name)) ? Optional.of(TextFile.read(file(name), maxMegabytes)) : Optional.empty();
    }

    /** Replaces the file in one step, and makes its folders. It never throws. */
    public void keep(String name, String text) {
        boolean written;
        synchronized (lockOf(name)) {
            written = write(name, text);
        }
        if (written) {
            retry();
        }
    }

    /** Tries again to write whatever could not be written. */
    public void retry() {
        for (String name : List.copyOf(failures().keySet())) {
            synchronized (lockOf(name)) {
                Unwritten held = failures().get(name);
                if (held != null) {
                    write(name, held.text());
                }
            }
        }
    }

    /** The message for the user, while something is not being saved. */
    public Optional<BadInput> trouble() {
        return failures().values().stream()
                .findFirst()
                .map(held -> new BadInput(
                        TEXT.get("notSaving", held.cause().file(), held.cause().reason())));
    }

    /** The listener runs, on any thread, when {@link #trouble} begins or ends. */
    public void onChange(Runnable listener) {
        onChange = listener;
    }

    private boolean write(String name, String text) {
        Unwritten failure = null;
        try {
            Files.createDirectories(requireNonNull(file(name).toAbsolutePath().getParent()));
            AtomicFile.write(file(name), text);
        } catch (IOException e) {
            failure = new Unwritten(text, AtomicFile.unwritable(file(name), e));
        } catch (BadInput e) {
            failure = new Unwritten(text, e);
        }
        boolean changed;
        synchronized (unwritten) {
            boolean wasFine = unwritten.isEmpty();
            if (failure == null) {
                unwritten.remove(name);
            } else {
                unwritten.put(name, failure);
            }
            changed = wasFine != unwritten.isEmpty();
        }
        if (changed) {
            onChange.run();
        }
        return failure == null;
    }

    private Map<String, Unwritten> failures() {
        synchronized (unwritten) {
            return new LinkedHashMap<>(unwritten);
        }
    }

    private Object lockOf(String name) {
        return locks.computeIfAbsent(name, unused -> new Object());
    }
}
