package swlab.feature.bench;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.BadInput;
import swlab.engine.text.Cancellation;
import swlab.engine.text.Messages;
import swlab.feature.files.Home;
import swlab.feature.files.TextFile;

/** The plan that was shown last, and the latest timed results, as files. Counts alone are not kept, because they can be repeated. The files are the records as JSON, so renaming a component changes the format. */
public final class KeptComparisons {
    private static final int VERSION = 1;
    private static final int MOST_RESULTS = 20;
    private static final int MOST_MEGABYTES = 200;
    private static final String INDEX = "questions.json";

    /** @param timed oldest first */
    public record Index(int version, Plan shown, List<Plan> timed) {}

    private final Path folder;
    private final BiConsumer<String, String> writer;
    private final Map<Plan, BenchResults> loaded = new ConcurrentHashMap<>();
    private volatile Index index = new Index(VERSION, Preset.OWN.plan(), List.of());

    /** The writer takes a file's name within the folder, and its text. */
    public KeptComparisons(Path folder, BiConsumer<String, String> writer) {
        this.folder = folder;
        this.writer = writer;
    }

    /** Throws {@link BadInput} after setting a file aside that cannot be read. */
    public void open() {
        Index stored = read(INDEX, Index.class, found -> {
            found.shown().workloads().forEach(workload -> found.shown().contenders(workload.type()));
            return found.version() == VERSION;
        });
        index = stored == null ? index : stored;
    }

    public Plan shown() {
        return index.shown();
    }

    /** The plans that have stored times, oldest first. */
    public List<Plan> timed() {
        return index.timed();
    }

    public void show(Plan plan) {
        if (!plan.equals(shown())) {
            write(new Index(VERSION, plan, timed()));
        }
    }

    /** Null if the plan has no stored times. May be called on any thread. */
    public @Nullable BenchResults find(Plan plan) {
        return !timed().contains(plan)
                ? null
                : loaded.computeIfAbsent(
                        plan,
                        unused -> read(
                                name(plan),
                                BenchResults.class,
                                found -> found.plan().equals(plan)));
    }

    public void keep(BenchResults results) {
        Plan plan = results.plan();
        loaded.put(plan, results);
        writer.accept(name(plan), Wire.write(results));
        List<Plan> timed = new ArrayList<>(timed());
        timed.remove(plan);
        timed.add(plan);
        if (timed.size() > MOST_RESULTS) {
            Plan oldest = timed.remove(0);
            loaded.remove(oldest);
            // A file that cannot be deleted only takes up room.
            boolean unused = folder.resolve(name(oldest)).toFile().delete();
        }
        write(new Index(VERSION, shown(), List.copyOf(timed)));
    }

    private void write(Index changed) {
        index = changed;
        writer.accept(INDEX, Wire.write(changed));
    }

    private static String name(Plan plan) {
        return UUID.nameUUIDFromBytes(Wire.write(plan).getBytes(StandardCharsets.UTF_8)) + ".json";
    }

    private <T> @Nullable T read(String name, Class<T> type, Predicate<T> usable) {
        Path file = folder.resolve(name);
        if (!Files.exists(file)) {
            return null;
        }

        try {
            T found = Wire.read(type, TextFile.read(file, MOST_MEGABYTES));
            if (usable.test(found)) {
                return found;
            }
        } catch (CancellationException cancelled) {
            throw cancelled;
        } catch (RuntimeException unreadable) {
            Cancellation.check();
        }
        throw new BadInput(Messages.of(KeptComparisons.class).get("damaged", Home.setAside(file)));
    }
}
