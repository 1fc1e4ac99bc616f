package swlab.engine.aggregation;

import com.tdunning.math.stats.Centroid;
import com.tdunning.math.stats.MergingDigest;
import com.tdunning.math.stats.ScaleFunction;
import java.util.Arrays;
import java.util.Collection;

/**
 * An immutable t-digest of finite numbers: clusters, each a mean and a weight. The library's digest is mutable and slow
 * to merge, so digests are only joined until they hold too many clusters, and then compressed by the library in one go.
 * For the same reason a quantile is read straight from the clusters.
 */
sealed interface Digest extends ApproxQuantile.Sketch {
    int MOST_CLUSTERS = 48;
    int COMPRESSION = 32;
    Digest EMPTY = new Packed(new double[0], new int[0]);

    @Override
    default Digest finite() {
        return this;
    }

    int clusters();

    /** How many numbers it stands for. */
    int count();

    /** Copies the clusters out, starting at an index. */
    void copyTo(double[] means, int[] weights, int at);

    record Single(double number) implements Digest {
        @Override
        public int clusters() {
            return 1;
        }

        @Override
        public int count() {
            return 1;
        }

        @Override
        public void copyTo(double[] means, int[] weights, int at) {
            means[at] = number;
            weights[at] = 1;
        }
    }

    record Joined(Digest older, Digest newer, int clusters) implements Digest {
        @Override
        public int count() {
            return older.count() + newer.count();
        }

        @Override
        public void copyTo(double[] means, int[] weights, int at) {
            older.copyTo(means, weights, at);
            newer.copyTo(means, weights, at + older.clusters());
        }
    }

    final class Packed implements Digest {
        private final double[] means;
        private final int[] weights;
        private final int count;

        private Packed(double[] means, int[] weights) {
            this.means = means;
            this.weights = weights;
            this.count = Arrays.stream(weights).sum();
        }

        @Override
        public int clusters() {
            return means.length;
        }

        @Override
        public int count() {
            return count;
        }

        @Override
        public void copyTo(double[] allMeans, int[] allWeights, int at) {
            System.arraycopy(means, 0, allMeans, at, means.length);
            System.arraycopy(weights, 0, allWeights, at, means.length);
        }
    }

    default Digest then(Digest newer) {
        if (clusters() == 0 || newer.clusters() == 0) {
            return clusters() == 0 ? newer : this;
        }
        Digest left = compressed();
        Digest right = newer.compressed();
        return new Joined(left, right, left.clusters() + right.clusters());
    }

    /**
     * Returns the value at a position in sorted order. It interpolates between the centres of the clusters, so it is
     * exact while each cluster holds one value.
     */
    default double at(double position) {
        double[] means = new double[clusters()];
        int[] weights = new int[clusters()];
        copyTo(means, weights, 0);
        sort(means, weights);
        double centre = (weights[0] - 1) / 2.0;
        for (int i = 1; i < means.length; i++) {
            double stride = (weights[i - 1] + weights[i]) / 2.0;
            if (position < centre + stride) {
                double part = (position - centre) / stride;
                return means[i - 1] == means[i] ? means[i] : means[i - 1] * (1 - part) + means[i] * part;
            }
            centre += stride;
        }
        return means[means.length - 1];
    }

    private static void sort(double[] means, int[] weights) {
        for (int i = 1; i < means.length; i++) {
            double mean = means[i];
            int weight = weights[i];
            int place = i;
            for (; place > 0 && means[place - 1] > mean; place--) {
                means[place] = means[place - 1];
                weights[place] = weights[place - 1];
            }
            means[place] = mean;
            weights[place] = weight;
        }
    }

    private Digest compressed() {
        if (clusters() <= MOST_CLUSTERS) {
            return this;
        }
        Collection<Centroid> merged = load().centroids();
        double[] means = new double[merged.size()];
        int[] weights = new int[merged.size()];
        int next = 0;
        double previous = -Double.MAX_VALUE;
        for (Centroid centroid : merged) {
            // Near the ends of the range of doubles, the library's mean can overflow.
            previous = Double.isFinite(centroid.mean()) ? centroid.mean() : previous;
            means[next] = previous;
            weights[next++] = centroid.count();
        }
        return new Packed(means, weights);
    }

    private MergingDigest load() {
        double[] means = new double[clusters()];
        int[] weights = new int[clusters()];
        copyTo(means, weights, 0);
        // The library requires the extremes to be clusters of one, also among ties, so they go in first and last.
        int least = -1;
        int greatest = -1;
        for (int i = 0; i < means.length; i++) {
            if (weights[i] == 1) {
                least = least < 0 || means[i] < means[least] ? i : least;
                greatest = greatest < 0 || means[i] >= means[greatest] ? i : greatest;
            }
        }
        MergingDigest digest = new MergingDigest(COMPRESSION, 3 * MOST_CLUSTERS, MOST_CLUSTERS);
        digest.setScaleFunction(ScaleFunction.K_1);
        digest.useAlternatingSort = false;
        digest.useTwoLevelCompression = false;
        digest.add(means[least], 1);
        for (int i = 0; i < means.length; i++) {
            if (i != least && i != greatest) {
                // A mean can round to beyond the extremes.
                digest.add(Math.max(means[least], Math.min(means[i], means[greatest])), weights[i]);
            }
        }
        if (greatest != least) {
            digest.add(means[greatest], 1);
        }
        return digest;
    }
}
