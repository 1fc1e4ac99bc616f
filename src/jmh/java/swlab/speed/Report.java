package swlab.speed;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoublePredicate;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.openjdk.jmh.runner.RunnerException;
import swlab.engine.text.Messages;
import swlab.engine.value.Digits;
import swlab.feature.data.Roller;

/** Runs every benchmark and prints the tables of docs/benchmarks.md. Arguments: the class folder, and a row filter. */
public final class Report {
    private static final List<Integer> WINDOWS = List.of(100, 1000, 100_000);
    private static final int HEADLINE_WINDOW = 1000;
    private static final int CHECKED_RESULTS = 20_000;
    private static final int WEIGHED_ELEMENTS = 1_000_000;
    /** For the figures that decide a target. */
    private static final int TARGET_FORKS = 3;

    private final Pattern only;
    /** By task, contender and whether the input is adversarial. */
    private final Map<List<Object>, Timing> headline = new HashMap<>();

    private Report(Pattern only) {
        this.only = only;
    }

    public static void main(String[] arguments) throws IOException, RunnerException {
        Report report = new Report(Pattern.compile(arguments[1], Pattern.CASE_INSENSITIVE));
        System.out.printf(
                "%s %s, %d cores, %s %s%n%n",
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors(),
                System.getProperty("java.vm.name"),
                System.getProperty("java.version"));
        report.rolling();
        report.targets();
        if (report.only.matcher("tracing").find()) {
            Untraced.compile(Tracing.CLASSES, Path.of(arguments[0]));
            tracing();
        }
    }

    private void rolling() throws RunnerException {
        header(
                "Task",
                "Contender",
                "Random 100",
                "1,000",
                "100,000",
                "Adversarial 100",
                "1,000",
                "100,000",
                "Ratio",
                "Bytes",
                "Error, random",
                "Error, adversarial");
        for (Task task : Task.values()) {
            for (Contender contender : Contender.values()) {
                if (contender.does(task) && only.matcher(task + " " + contender).find()) {
                    rolling(task, contender);
                }
            }
        }
    }

    private void rolling(Task task, Contender contender) throws RunnerException {
        List<String> cells = new ArrayList<>(List.of(task.name().toLowerCase(Locale.ROOT), contender.title));
        for (boolean adversarial : List.of(false, true)) {
            for (int window : WINDOWS) {
                boolean decides = window == HEADLINE_WINDOW && !adversarial && task != Task.VARIANCE;
                Timing timing = Timing.of(task, contender, adversarial, window, decides ? TARGET_FORKS : 1);
                cells.add(Digits.rounded(timing.nanos(), timing.nanos() < 10 ? 2 : 3));
                if (window == HEADLINE_WINDOW) {
                    headline.put(List.of(task, contender, adversarial), timing);
                }
            }
        }
        cells.add(times(nanos(task, contender, false) / nanos(task, Contender.SWLAB, false)));
        cells.add(String.format(
                Locale.ROOT,
                "%.1f",
                headline.get(List.of(task, contender, false)).bytes()));
        cells.add(Digits.rounded(worstError(task, contender, false), 1));
        cells.add(Digits.rounded(worstError(task, contender, true), 1));
        row(cells.toArray(String[]::new));
    }

    private static double worstError(Task task, Contender contender, boolean adversarial) {
        int window = HEADLINE_WINDOW;
        double[] in = task.input(adversarial, window + CHECKED_RESULTS);
        double[] exact = task.exact(in, window);
        double[] out = new double[in.length];
        contender.prepare(task, in, window, out).run();
        return IntStream.range(window, in.length)
                .mapToDouble(i -> Math.abs(
                        (out[i - contender.shift(window)] * contender.correction(task, window) - exact[i]) / exact[i]))
                .max()
                .orElseThrow();
    }

    private void targets() {
        System.out.println();
        header("Target, at window 1,000", "Random", "Adversarial");
        target(
                "max is at least 2× as fast as the fastest library",
                ratio -> ratio >= 2,
                hard -> Arrays.stream(Contender.values())
                        .filter(Contender::isLibrary)
                        .mapToDouble(each -> nanos(Task.MAX, each, hard) / nanos(Task.MAX, Contender.SWLAB, hard))
                        .min()
                        .orElseThrow());
        target(
                "max is at least as fast as the deque by hand",
                ratio -> ratio >= 1,
                hard -> nanos(Task.MAX, Contender.ARRAY_DEQUE, hard) / nanos(Task.MAX, Contender.SWLAB, hard));
        target(
                "the exact sum costs at most 5× the bare loop",
                ratio -> ratio <= 5,
                hard -> nanos(Task.SUM, Contender.SWLAB, hard) / nanos(Task.SUM, Contender.BARE_LOOP, hard));
        row("nothing is allocated per element", allocation(false), allocation(true));
    }

    private static void target(String name, DoublePredicate met, ToDoubleFunction<Boolean> ratio) {
        double random = ratio.applyAsDouble(false);
        double hard = ratio.applyAsDouble(true);
        if (!Double.isNaN(random)) {
            row(name, verdict(met.test(random), times(random)), verdict(met.test(hard), times(hard)));
        }
    }

    /** Over all three tasks, after a first pass has let the arrays grow. */
    private static String allocation(boolean adversarial) {
        ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        long bytes = 0;
        for (Task task : Task.values()) {
            double[] in = task.input(adversarial, WEIGHED_ELEMENTS);
            double[] out = new double[in.length];
            Roller roller = Roller.careful(task.rolling(HEADLINE_WINDOW));
            Contender.rollBlocks(roller, in, out);
            long before = threads.getCurrentThreadAllocatedBytes();
            Contender.rollBlocks(roller, in, out);
            bytes += threads.getCurrentThreadAllocatedBytes() - before;
        }
        int elements = Task.values().length * WEIGHED_ELEMENTS;
        return verdict(bytes < elements / 1000, bytes + " bytes in " + Messages.count(elements) + " elements");
    }

    private static String verdict(boolean met, String figure) {
        return (met ? "met: " : "**missed**: ") + figure;
    }

    /** The JVM with the median overhead counts. */
    private static void tracing() throws RunnerException {
        System.out.println();
        header("Teaching class", "Tracing off, ns", "Trace calls cut out, ns", "Target: under 10%");
        for (String name : Tracing.CLASSES) {
            List<Timing.Pair> forks = new ArrayList<>();
            for (int fork = 0; fork < TARGET_FORKS; fork++) {
                forks.add(Timing.ofTeachingClass(name));
            }
            forks.sort(Comparator.comparingDouble(Timing.Pair::overhead));
            Timing.Pair median = forks.get(TARGET_FORKS / 2);
            String overhead = String.format(Locale.ROOT, "%+d%%", Math.round(100 * median.overhead()));
            row(
                    name,
                    Digits.rounded(median.off(), 3),
                    Digits.rounded(median.cut(), 3),
                    verdict(median.overhead() < 0.1, overhead));
        }
    }

    /** NaN for a row that the filter left out. */
    private double nanos(Task task, Contender contender, boolean adversarial) {
        return headline.getOrDefault(List.of(task, contender, adversarial), new Timing(Double.NaN, Double.NaN))
                .nanos();
    }

    private static String times(double ratio) {
        return Digits.rounded(ratio, 2) + "×";
    }

    private static void header(String... titles) {
        row(titles);
        System.out.println("|---".repeat(titles.length) + "|");
    }

    private static void row(String... cells) {
        System.out.println("| " + String.join(" | ", cells) + " |");
    }
}
