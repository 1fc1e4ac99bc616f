package swlab.measure;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import swlab.Main;
import swlab.engine.input.InputShape;

/**
 * The counts of all algorithms on a million values beside {@code swlab run} on the same file, each as a whole command.
 * The aim is a ratio of at most 3. Run it with the test class path; an argument is the number of rounds.
 */
public final class CompareSpeed {
    private static final int ROWS = 1_000_000;

    private CompareSpeed() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        int rounds = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 5;
        Path file = Files.createTempFile("compare-speed", ".csv");
        try {
            double[] prices = InputShape.PRICES.generate(ROWS, 1);
            Stream<String> rows = IntStream.range(0, ROWS).mapToObj(i -> i / 32.0 + "," + prices[i]);
            Files.write(file, Stream.concat(Stream.of("time,price"), rows).toList());
            for (String job : List.of("--agg max --window 30s", "--agg sum --window 1000")) {
                double run = Double.POSITIVE_INFINITY;
                double counts = Double.POSITIVE_INFINITY;
                for (int round = 0; round < rounds; round++) {
                    run = Math.min(run, seconds(job, "run", file.toString()));
                    counts = Math.min(counts, seconds(job, "bench", "--counts-only", "--data", file.toString()));
                }
                System.out.printf(
                        Locale.ROOT, "%s: run %.2f s, counts %.2f s, ratio %.1f%n", job, run, counts, counts / run);
            }
        } finally {
            Files.delete(file);
        }
    }

    private static double seconds(String job, String... words) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command =
                new ArrayList<>(List.of(java, "-cp", System.getProperty("java.class.path"), Main.class.getName()));
        command.addAll(List.of(words));
        command.addAll(List.of(job.split(" ")));
        long start = System.nanoTime();
        int status = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor();
        if (status != 0) {
            throw new IllegalStateException(command + " ended with status " + status);
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
