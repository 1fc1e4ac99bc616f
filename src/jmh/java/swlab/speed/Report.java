package swlab.speed;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.openjdk.jmh.runner.RunnerException;
import swlab.engine.value.Digits;

/** Runs every benchmark and prints the table of docs/benchmarks.md. The argument is a row filter. */
public final class Report {
    private static final List<Integer> WINDOWS = List.of(100, 1000, 100_000);
    private static final int HEADLINE_WINDOW = 1000;
    private static final int CHECKED_RESULTS = 20_000;

    /** For the figures that the ratios rest on. */
    private static final int HEADLINE_FORKS = 3;

    private final Pattern only;
    /** By task, contender and whether the input is adversarial. */
    private final Map<List<Object>, Timing> headline = new HashMap<>();

    private Report(Pattern only) {
        this.only = only;
    }

    public static void main(String[] arguments) throws RunnerException {
        Report report = new Report(Pattern.compile(arguments[0], Pattern.CASE_INSENSITIVE));
        System.out.printf(
                "%s %s, %d cores, %s %s%n%n",
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors(),
                System.getProperty("java.vm.name"),
                System.getProperty("java.version"));
        report.rolling();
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
                Timing timing = Timing.of(task, contender, adversarial, window, decides ? HEADLINE_FORKS : 1);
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
