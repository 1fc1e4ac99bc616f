package swlab.shell.ui.playground;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.playback.Playback;
import swlab.engine.playback.Position;
import swlab.engine.scenario.Scenario;
import swlab.engine.scenario.ScenarioReader;
import swlab.engine.scenario.ScenarioWriter;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.files.Home;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Job;
import swlab.shell.ui.player.Workspace;

/** Keeps the playground's scenario across restarts, and shelves unsaved work that another scenario replaces. */
final class Autosave {
    private static final Messages TEXT = Messages.of(Autosave.class);
    private static final int SHELF_SIZE = 20;
    private static final DateTimeFormatter SHELF_NAME =
            DateTimeFormatter.ofPattern("yyyy-MM-dd HH.mm.ss.SSS'.swl'", Locale.ROOT);

    private final App app;
    private final Path file;
    private final Path shelf;
    private final ExecutorService writer = Executors.newSingleThreadExecutor(work -> {
        Thread thread = new Thread(work, "swlab-autosave");
        thread.setDaemon(true);
        return thread;
    });
    private final AtomicReference<@Nullable Scenario> unwritten = new AtomicReference<>();
    private final Workspace workspace;

    Autosave(App app) {
        this.app = app;
        this.file = app.home().resolve("playground.swl");
        this.shelf = app.home().resolve("unsaved");
        this.workspace = restore(app, file);
        workspace.revision().addListener((property, old, now) -> save());
        workspace.onReplaced(draft -> write(() -> shelve(draft.scenario())));
    }

    /** As the user left it, or on the first example. */
    Workspace workspace() {
        return workspace;
    }

    /** Newest first. */
    List<Path> shelved() {
        try (Stream<Path> files = Files.list(shelf)) {
            return files.filter(each -> String.valueOf(each.getFileName()).matches("[\\d-]{10} [\\d.]{12}\\.swl"))
                    .sorted(Comparator.reverseOrder())
                    .toList();
        } catch (IOException nothingShelved) {
            return List.of();
        }
    }

    /** Returns once everything is on disk. */
    void close() {
        Position position = workspace.player().position();
        app.settings().remember("playground.position", position.done() + " " + position.step());
        save();
        writer.shutdown();
        try {
            writer.awaitTermination(30, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static Workspace restore(App app, Path file) {
        if (Files.exists(file)) {
            try {
                Scenario scenario = ScenarioReader.read(file);
                String kept = app.settings().recall("playground.file");
                boolean edited = !app.settings().recall("playground.edited").equals("false");
                boolean usersOwn = edited || !kept.isEmpty();
                Workspace restored =
                        new Workspace(app, Playback.openInWindow(usersOwn ? scenario : Examples.translated(scenario)));
                restored.setKept(kept.isEmpty() ? null : Path.of(kept), edited);
                Matcher place = Pattern.compile("(\\d{1,9}) (\\d{1,9})")
                        .matcher(app.settings().recall("playground.position"));
                if (place.matches()) {
                    restored.player()
                            .seek(new Position(Integer.parseInt(place.group(1)), Integer.parseInt(place.group(2))));
                }
                return restored;
            } catch (BadInput damaged) {
                setAside(app, file, damaged.reason());
            } catch (InvalidPathException damaged) {
                setAside(app, file, String.valueOf(damaged.getMessage()));
            } catch (OutOfMemoryError tooLarge) {
                setAside(app, file, Job.outOfMemory().reason());
            }
        }
        return new Workspace(app, Playback.openToDraw(Examples.first()));
    }

    private static void setAside(App app, Path file, String reason) {
        app.attempt(() -> app.complain(new BadInput(TEXT.get("damaged", Home.setAside(file), reason))));
    }

    private void save() {
        Workspace.Draft draft = workspace.draft();
        app.settings().remember("playground.edited", Boolean.toString(draft.edited()));
        app.settings()
                .remember(
                        "playground.file",
                        draft.file() == null
                                ? ""
                                : draft.file().toAbsolutePath().toString());
        unwritten.set(draft.scenario());
        write(() -> {
            Scenario latest = unwritten.getAndSet(null);
            if (latest != null) {
                Home.store(file, ScenarioWriter.write(latest));
            }
        });
    }

    private void shelve(Scenario scenario) {
        Home.store(
                shelf.resolve(SHELF_NAME.format(LocalDateTime.now(ZoneId.systemDefault()))),
                ScenarioWriter.write(scenario));
        shelved().stream().skip(SHELF_SIZE).forEach(old -> old.toFile().delete());
    }

    private void write(Runnable writing) {
        if (!writer.isShutdown()) {
            writer.execute(() -> {
                try {
                    writing.run();
                } catch (RuntimeException e) {
                    app.fault(e);
                }
            });
        }
    }
}
