package swlab.shell.ui.playground;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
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
    private static final String FILE = "playground.swl";
    private static final String SHELF = "unsaved/";
    private static final int MOST_LISTED = 20;
    private static final DateTimeFormatter SHELF_NAME =
            DateTimeFormatter.ofPattern("yyyy-MM-dd HH.mm.ss.SSS'.swl'", Locale.ROOT);

    private final App app;
    private final FileLink link = new FileLink();
    private final ExecutorService writer = Executors.newSingleThreadExecutor(work -> {
        Thread thread = new Thread(work, "swlab-autosave");
        thread.setDaemon(true);
        return thread;
    });
    private final AtomicReference<@Nullable Supplier<SavedDraft>> unwritten = new AtomicReference<>();
    private final Workspace workspace;

    Autosave(App app) {
        this.app = app;
        this.workspace = restore(app, link);
        workspace.revision().addListener((property, old, now) -> save());
        workspace.onReplaced(draft -> write(() -> shelve(draft.scenario())));
    }

    /** As the user left it, or on the first example. */
    Workspace workspace() {
        return workspace;
    }

    FileLink link() {
        return link;
    }

    /** The newest few, newest first. Older ones stay in the folder. */
    List<Path> shelved() {
        try (Stream<Path> files = Files.list(app.storage().file(SHELF))) {
            return files.filter(each -> String.valueOf(each.getFileName()).matches("[\\d-]{10} [\\d.]{12}\\.swl"))
                    .sorted(Comparator.reverseOrder())
                    .limit(MOST_LISTED)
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

    private static Workspace restore(App app, FileLink link) {
        Path file = app.storage().file(FILE);
        try {
            Optional<String> text = app.storage().read(FILE, ScenarioReader.MAX_MEGABYTES);
            if (text.isPresent()) {
                return reopen(app, link, SavedDraft.read(text.get(), app.settings()));
            }
        } catch (BadInput damaged) {
            setAside(app, file, damaged.reason());
        } catch (IllegalArgumentException damaged) {
            setAside(app, file, String.valueOf(damaged.getMessage()));
        } catch (OutOfMemoryError tooLarge) {
            setAside(app, file, Job.outOfMemory().reason());
        }
        return new Workspace(app, Playback.open(Examples.first()));
    }

    private static Workspace reopen(App app, FileLink link, SavedDraft saved) {
        Scenario scenario = ScenarioReader.read(saved.script(), FILE);
        Path own = saved.file();
        boolean usersOwn = saved.edited() || own != null;
        Workspace restored =
                new Workspace(app, Playback.openInWindow(usersOwn ? scenario : Examples.translated(scenario)));
        // If its file is gone, this is the only copy.
        restored.setKept(own, saved.edited() || (own != null && !Files.exists(own)));
        if (own != null) {
            link.seen(own, saved.digest());
        }
        Matcher place =
                Pattern.compile("(\\d{1,9}) (\\d{1,9})").matcher(app.settings().recall("playground.position"));
        if (place.matches()) {
            restored.player().seek(new Position(Integer.parseInt(place.group(1)), Integer.parseInt(place.group(2))));
        }
        return restored;
    }

    private static void setAside(App app, Path file, String reason) {
        app.attempt(() -> app.complain(new BadInput(TEXT.get("damaged", Home.setAside(file), reason))));
    }

    private void save() {
        Workspace.Draft draft = workspace.draft();
        Path own = draft.file();
        String digest = own == null ? "" : link.digestOf(own);
        unwritten.set(() -> new SavedDraft(ScenarioWriter.write(draft.scenario()), draft.edited(), own, digest));
        write(() -> {
            Supplier<SavedDraft> latest = unwritten.getAndSet(null);
            if (latest != null) {
                app.storage().keep(FILE, latest.get().text());
            }
        });
    }

    private void shelve(Scenario scenario) {
        String name = SHELF_NAME.format(LocalDateTime.now(ZoneId.systemDefault()));
        app.storage().keep(SHELF + name, ScenarioWriter.write(scenario));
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
