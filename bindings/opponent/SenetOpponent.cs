// Reads an opponent file from `senet train`, and scores boards by it. Copy this file into your app.
//
//   var opponent = new Senet.Opponent(File.ReadAllBytes("mygame.opponent"));
//   opponent.Score(new[] { 20, 24, 26 }, new[] { 22, 25 });
//
// docs/opponents.md in the senet repository gives the format.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace Senet {
    /// <summary>An opponent that knows no rules. Any number of threads may use one.</summary>
    public sealed class Opponent {
        // The first input of each group, and how many there are in all.
        const int Gap = 0, Order = 468, Chase = 780, Hit = 1092, Stop = 1300, Freedom = 1456, Houses = 1564, Count = 1807, Inputs = 1856;

        readonly List<float[][]> layers = new List<float[][]>();
        readonly float press;
        readonly byte[] toGo;

        /// <summary>Takes the file's bytes. If they are damaged, it throws an InvalidDataException.</summary>
        public Opponent(byte[] data) {
            if (data.Length > 1 << 20 || !data.Take(15).SequenceEqual("senet opponent\n".Select(letter => (byte)letter)))
                throw new InvalidDataException("this is not an opponent file");
            int end = data.Length - 4;
            var file = new BinaryReader(new MemoryStream(data) { Position = end });
            Require(end >= 54 && file.ReadUInt32() == Crc32C(data, end));
            file.BaseStream.Position = 15;
            uint version = file.ReadUInt32();
            if (version != 1) throw new InvalidDataException("the opponent file has version " + version + ", and this reader takes 1");
            press = file.ReadSingle();
            toGo = file.ReadBytes(30);
            for (int left = file.ReadByte(), rows = Inputs; left > 0; left--) {
                Require(file.BaseStream.Position + 8 <= end);
                int width = file.ReadInt32();
                float step = file.ReadSingle();
                Require(width > 0 && width % 64 == 0 && step >= 0 && step <= 1 && file.BaseStream.Position + 2L * rows * width <= end);
                layers.Add(Enumerable.Range(0, rows).Select(i => Enumerable.Range(0, width).Select(j => step * file.ReadInt16()).ToArray()).ToArray());
                rows = width / 2;
            }
            Require(layers.Count > 0 && file.BaseStream.Position == end && press >= 0 && press < 1);
        }

        /// <summary>Returns how good a board is for the side to throw, from 0 to 1, given its squares and the other side's.</summary>
        public double Score(IEnumerable<int> mine, IEnumerable<int> theirs) {
            List<int> own = mine.OrderBy(square => square).ToList(), other = theirs.OrderBy(square => square).ToList();
            if (own.Count > 7 || other.Count > 7 || own.Union(other).Count(square => square >= 1 && square <= 30) != own.Count + other.Count)
                throw new ArgumentException("a side has up to 7 pieces, each alone on a square from 1 to 30");
            if (own.Count == 0 || other.Count == 0) return own.Count == 0 ? 1 : 0;
            var units = new double[0];
            foreach (float[][] layer in layers) {
                var sums = new double[layer[0].Length];
                if (layer == layers[0]) foreach (int row in InputsOf(own, other)) Add(sums, layer[row], 1);
                for (int row = 0; row < units.Length; row++) if (units[row] != 0) Add(sums, layer[row], units[row]);
                units = new double[sums.Length / 2];
                for (int j = 0; j < units.Length; j++) units[j] = Math.Max(sums[j] + 0.25, 0) * sums[units.Length + j];
            }
            double total = units.Sum(), chance = 0.5 + total / (2 * Math.Sqrt(64 + total * total));
            double lead = other.Sum(square => toGo[square - 1]) - own.Sum(square => toGo[square - 1]);
            return (1.0 - press) * chance + press * (0.5 + lead / (2 * (Math.Abs(lead) + 60)));
        }

        static void Add(double[] sums, float[] row, double times) {
            for (int j = 0; j < sums.Length; j++) sums[j] += times * row[j];
        }

        static IEnumerable<int> InputsOf(List<int> mine, List<int> theirs) {
            for (int side = 0; side < 2; side++) {
                List<int> own = side == 0 ? mine : theirs, other = side == 0 ? theirs : mine;
                var free = new int[7]; // how many pieces can go each distance
                for (int order = 0; order < own.Count && own[order] <= 26; order++) {
                    int square = own[order], at = 26 * side + square - 1;
                    int gap = order + 1 < own.Count ? Math.Min(own[order + 1] - square, 7) : 0;
                    yield return Gap + 52 * (gap == 1 && own.Contains(square + 2) ? 8 : gap) + at;
                    yield return Order + 52 * Math.Min(order, 5) + at;
                    yield return Chase + 52 * Math.Min(other.Count(enemy => enemy < square), 5) + at;
                    for (int far = 1, to = square + 1; far <= 6 && to <= 26; far++, to++) {
                        if (other.Contains(to) && (other.Contains(to - 1) || other.Contains(to + 1))) {
                            if (far <= 3) yield return Stop + 52 * (far - 1) + at;
                        } else if (!own.Contains(to)) {
                            free[far] = Math.Min(free[far] + 1, 2);
                            if (other.Contains(to)) yield return Hit + 52 * Math.Min(far - 1, 3) + at;
                        }
                    }
                }
                yield return Freedom + 54 * side + (own.Contains(26) ? 27 : 0) + 9 * free[1] + 3 * free[2] + free[3];
            }
            yield return Houses + Enumerable.Range(26, 5).Aggregate(0, (sum, s) => 3 * sum + (mine.Contains(s) ? 1 : theirs.Contains(s) ? 2 : 0));
            yield return Count + 7 * (mine.Count - 1) + theirs.Count - 1;
        }

        static void Require(bool sound) {
            if (!sound) throw new InvalidDataException("the opponent file is damaged");
        }

        static uint Crc32C(byte[] data, int length) {
            uint crc = 0xFFFFFFFF;
            for (int i = 0; i < length; i++) {
                crc ^= data[i];
                for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ 0x82F63B78 * (crc & 1);
            }
            return ~crc;
        }
    }
}
