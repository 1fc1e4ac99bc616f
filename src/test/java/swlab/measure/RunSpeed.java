package swlab.measure;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import swlab.Main;

/**
 * Times {@code swlab run} on generated files, each run in a fresh JVM with 128 MB of heap.
 * The argument, if any, is the jar of another version, which then takes turns with this one.
 */
public final class RunSpeed {
    private static final int RUNS = 3;
    private static final int ROWS = 5_000_000;

    private RunSpeed() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        List<String> versions = new ArrayList<>(List.of(System.getProperty("java.class.path")));
        versions.addAll(List.of(arguments));
        for (boolean precise : List.of(false, true)) {
            Path file = generate(ROWS, precise);
            try {
                for (String job : List.of("--agg sum --window 1000", "--agg max --window 1h")) {
                    System.out.print((precise ? "17 digits " : "3 decimals ") + job + ", million rows a second:");
                    compare(versions, file, job);
                }
            } finally {
                Files.delete(file);
            }
        }
    }

    static Path generate(int rows, boolean precise) throws IOException {
        Path file = Files.createTempFile("swlab-speed", ".csv");
        Random random = new Random(4);
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("time,value\n");
            for (int row = 0; row < rows; row++) {
                double value = precise ? 100 * random.nextDouble() : random.nextInt(100_000) / 1000.0;
                out.write(Instant.ofEpochSecond(1_700_000_000L + row) + "," + value + "\n");
            }
        }
        return file;
    }

    private static void compare(List<String> versions, Path file, String job) throws IOException, InterruptedException {
        double[][] seconds = new double[versions.size()][RUNS];
        for (int run = 0; run < RUNS; run++) {
            for (int version = 0; version < versions.size(); version++) {
                seconds[version][run] = time(versions.get(version), file, job);
            }
        }
        for (double[] each : seconds) {
            Arrays.sort(each);
            System.out.printf(Locale.ROOT, " %.2f", ROWS / each[RUNS / 2] / 1e6);
        }
        System.out.println();
    }

    /** The seconds from starting the JVM to its exit. */
    private static double time(String classPath, Path file, String job) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder command = new ProcessBuilder(
                        java, "-Xmx128m", "-cp", classPath, Main.class.getName(), "run", file.toString())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        command.command().addAll(List.of(job.split(" ")));
        long start = System.nanoTime();
        if (command.start().waitFor() != 0) {
            throw new IllegalStateException("failed: " + command.command());
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
