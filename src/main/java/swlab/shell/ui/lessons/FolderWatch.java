package swlab.shell.ui.lessons;

import java.io.File;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.feature.lesson.Course;

/** Notices when a lesson or one of its pictures is saved. It looks rather than listens, which also works on network drives. */
final class FolderWatch {
    private static final long PERIOD_MILLIS = 500;

    private final Runnable onChange;
    private final Map<Path, String> pictureStamps = new ConcurrentHashMap<>();
    private @Nullable Path watched;
    private @Nullable ScheduledExecutorService timer;

    /** The action runs on the FX thread. */
    FolderWatch(Runnable onChange) {
        this.onChange = onChange;
    }

    /** Null watches nothing. */
    void watch(@Nullable Path folder, List<Path> pictures) {
        pictureStamps.keySet().retainAll(Set.copyOf(pictures));
        pictures.forEach(picture -> pictureStamps.computeIfAbsent(picture, FolderWatch::fileStamp));
        if (Objects.equals(folder, watched)) {
            return;
        }
        if (timer != null) {
            timer.shutdownNow();
        }
        watched = folder;
        timer = folder == null ? null : start(folder);
    }

    private ScheduledExecutorService start(Path folder) {
        ScheduledExecutorService looks = Executors.newSingleThreadScheduledExecutor(work -> {
            Thread thread = new Thread(work, "swlab-lesson-watch");
            thread.setDaemon(true);
            return thread;
        });
        AtomicReference<String> last = new AtomicReference<>(stamp(folder));
        Runnable look = () -> {
            String now = stamp(folder);
            boolean pictureChanged = restampPictures();
            if (!now.equals(last.getAndSet(now)) || pictureChanged) {
                Platform.runLater(() -> {
                    if (folder.equals(watched)) {
                        onChange.run();
                    }
                });
            }
        };
        Future<?> unused = looks.scheduleWithFixedDelay(look, PERIOD_MILLIS, PERIOD_MILLIS, TimeUnit.MILLISECONDS);
        return looks;
    }

    /** Whether any has changed. */
    private boolean restampPictures() {
        boolean changed = false;
        for (Path picture : List.copyOf(pictureStamps.keySet())) {
            String now = fileStamp(picture);
            String before = pictureStamps.replace(picture, now);
            changed |= before != null && !before.equals(now);
        }
        return changed;
    }

    private static String fileStamp(Path path) {
        File file = path.toFile();
        return file.getName() + " " + file.lastModified() + " " + file.length();
    }

    private static String stamp(Path folder) {
        try {
            return Course.files(folder).stream().map(FolderWatch::fileStamp).collect(Collectors.joining("\n"));
        } catch (BadInput | UncheckedIOException gone) {
            return "";
        }
    }
}
