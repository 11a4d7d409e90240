// The C library from C#. Put this file among a project's scripts, and the library where
// the project finds native ones.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;

namespace Senet
{
    /// <summary>The engine refused a request. The message names the cause.</summary>
    public sealed class SenetException : Exception
    {
        /// <summary>Wraps the cause that the engine gave.</summary>
        public SenetException(string cause) : base(cause) { }
    }

    /// <summary>A Senet opponent with settings of its own. Any thread may use it.</summary>
    public sealed class Engine : IDisposable
    {
        [DllImport("senet")] static extern IntPtr senet_open();
        [DllImport("senet")] static extern IntPtr senet_ask(IntPtr engine, byte[] line);
        [DllImport("senet")] static extern void senet_free(IntPtr reply);
        [DllImport("senet")] static extern void senet_close(IntPtr engine);

        readonly IntPtr handle = senet_open();

        /// <summary>Opens an engine for a rule set, such as "kendall,pieces=5", at a level.</summary>
        public Engine(string rules = "standard", string level = "hard")
        {
            Request("rules " + rules);
            Request("level " + level);
        }

        /// <summary>Returns the reply to a line of the protocol, which may be "error CAUSE".</summary>
        public string Ask(string line)
        {
            // C would end the line at a NUL. The byte 0xFF gets the same refusal as one.
            byte[] bytes = Encoding.UTF8.GetBytes(line ?? "").Select(b => b == 0 ? (byte)0xFF : b).Append((byte)0).ToArray();
            IntPtr reply = senet_ask(handle, bytes);
            GC.KeepAlive(this);
            try { return Marshal.PtrToStringUTF8(reply); }
            finally { senet_free(reply); }
        }

        /// <summary>Returns the move for a throw, such as "9-11", "1x4", "28-off" or "pass".</summary>
        public string Best(string position, int thrown) => Request($"best {position} {thrown}");

        /// <summary>Returns the winning chance and the ranked moves, as JSON.</summary>
        public string Analyze(string position) => Request($"analyze {position}");

        /// <summary>Returns the position after a turn such as "3:1x4".</summary>
        public string After(string position, string turn) => Request($"after {position} {turn}");

        /// <summary>Returns the index of the position that is best for "c" or "s".</summary>
        public int Pick(string side, IEnumerable<string> positions) =>
            int.Parse(Request($"pick {side} " + string.Concat(positions.Select(p => p.Replace(';', ',') + ";"))));

        /// <summary>Releases the engine, and stops its search.</summary>
        public void Dispose()
        {
            senet_close(handle);
            GC.SuppressFinalize(this);
        }

        /// <summary>Releases an engine that was not disposed of.</summary>
        ~Engine()
        {
            if (handle != IntPtr.Zero) senet_close(handle); // it is zero if the library was not found
        }

        string Request(string line)
        {
            const string refusal = "error ";
            string reply = Ask(line);
            if (reply.StartsWith(refusal, StringComparison.Ordinal)) throw new SenetException(reply.Substring(refusal.Length));
            return reply;
        }
    }
}
