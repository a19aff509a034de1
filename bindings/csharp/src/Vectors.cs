using System.Numerics;

namespace CreatureAI
{
    public partial struct CaiVec3
    {
        /// <summary>Copies the components.</summary>
        public static implicit operator CaiVec3(Vector3 v) => new CaiVec3(v.X, v.Y, v.Z);

        /// <summary>Copies the components.</summary>
        public static implicit operator Vector3(CaiVec3 v) => new Vector3(v.X, v.Y, v.Z);
    }

    public partial struct CaiQuat
    {
        /// <summary>Copies the components.</summary>
        public static implicit operator CaiQuat(Quaternion q) => new CaiQuat(q.X, q.Y, q.Z, q.W);

        /// <summary>Copies the components.</summary>
        public static implicit operator Quaternion(CaiQuat q) => new Quaternion(q.X, q.Y, q.Z, q.W);
    }
}
